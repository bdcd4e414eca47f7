# One texture in programs of several files. Run it from an empty folder, with make -f, under
# nvcc-shim run, which sets CUDA_HOME.
VPATH := $(dir $(lastword $(MAKEFILE_LIST)))
NVCC = nvcc
NVCCFLAGS = -arch=sm_80
CUDA = $(NVCC) $(NVCCFLAGS)
HOST_FLAGS = -I$(CUDA_HOME)/include -Wall -Wextra -Werror -Wno-deprecated-declarations

all: with-c++ with-c with-rdc with-library unwrapped

with-c++: main.o kernel.o bind.o
	$(CUDA) $^ -o $@
with-c: main.o kernel.o bind-c.o
	$(CUDA) $^ -o $@
with-rdc: main-rdc.o kernel-rdc.o extern-rdc.o bind.o
	$(CUDA) $^ -o $@
with-library: main.cu bind.o libplane.so
	$(CUDA) -cudart shared $< bind.o -L. -lplane -Xlinker -rpath,'$$ORIGIN' -o $@
# A launch in the texture's file lets the program link with no help.
unwrapped: main.o kernel-launches.o bind.o
	$(CUDA) $^ -o $@
libplane.so: kernel.o
	$(CUDA) -cudart shared -shared $^ -o $@

%.o: %.cu
	$(CUDA) -Xcompiler -fPIC -c $< -o $@
kernel-launches.o: kernel.cu
	$(CUDA) -DLAUNCHES -c $< -o $@
%-rdc.o: %.cu
	$(CUDA) -dc $< -o $@
bind.o: bind.cpp
	$(CXX) -std=c++98 $(HOST_FLAGS) -c $< -o $@
bind-c.o: bind.cpp
	$(CC) -x c -std=gnu89 $(HOST_FLAGS) -c $< -o $@
