VERSION = 0.4.0

PREFIX ?= /usr/local
CFLAGS ?= -O2 -g
BUILD ?= build
# Linked in where the system has static libraries: that saves loading them before every compile,
# and the program can be copied anywhere.
has_static = $(filter /%,$(shell $(CC) -print-file-name=lib$(1).a 2>/dev/null))
static_or_shared = $(or $(call has_static,$(1)),-l$(1))
YAML_LIBS ?= $(call static_or_shared,yaml)
ZIP_LIBS ?= $(call static_or_shared,minizip) $(call static_or_shared,z)
# It runs during the build, so a cross build names one that was made for this machine.
EMBED_TABLE ?= $(BUILD)/gen/embed_table

CC_VERSION := $(shell $(CC) -dumpversion 2>/dev/null)
WARNINGS = -Wall -Wextra -Wconversion -Wshadow -Wstrict-prototypes
# gcc 7 gives this warning for fields that a designated initializer leaves out on purpose.
WARNINGS += $(if $(filter 7 7.%,$(CC_VERSION)),-Wno-missing-field-initializers)
PROJECT_FLAGS = -std=c11 -DNVCC_SHIM_VERSION='"$(VERSION)"' -Ilib -Ishim -I$(BUILD)/gen
POSIX_FLAGS = -D_XOPEN_SOURCE=700 -D_DARWIN_C_SOURCE
COMPILE = $(CC) $(PROJECT_FLAGS) $(WARNINGS) $(CPPFLAGS) $(CFLAGS)
LIBS = $(YAML_LIBS) $(ZIP_LIBS) -ldl $(LDLIBS)

SHIM = $(BUILD)/bin/nvcc-shim
LIB_OBJECTS = $(patsubst %.c,$(BUILD)/%.o,$(wildcard lib/*/*.c))
SHIM_OBJECTS = $(patsubst %.c,$(BUILD)/%.o,$(wildcard shim/*.c shim/*/*.c))
# The source includes "NAME-KEY.inc" for the table under KEY in config/NAME.yaml or config/NAME/*.yaml.
TABLES := $(addprefix $(BUILD)/gen/,$(sort $(shell \
    sed -n 's/^.include "\(.*\.inc\)"/\1/p' lib/*/*.c shim/*.c shim/*/*.c)))
GENERATED = $(TABLES) $(BUILD)/gen/headers.embed $(BUILD)/gen/preload.embed
HEADER_FILES := $(sort $(shell find headers -type f))

.PHONY: all deps demo clean
.DELETE_ON_ERROR:
.SECONDARY:

all: $(SHIM)

$(SHIM): $(SHIM_OBJECTS) $(LIB_OBJECTS)
	@mkdir -p $(@D)
	$(CC) $(CFLAGS) $(LDFLAGS) -o $@ $^ $(LIBS)

# The rest is ISO C, so a system call there does not compile.
$(BUILD)/lib/os/%.o: private PROJECT_FLAGS += $(POSIX_FLAGS) $(OS_FLAGS)
$(BUILD)/tests/%.o: private PROJECT_FLAGS += $(POSIX_FLAGS)

$(BUILD)/%.o: %.c Makefile | $(GENERATED)
	@mkdir -p $(@D)
	$(COMPILE) -MMD -MP -c -o $@ $<

# Only these, since the .d files of an earlier build may name tables that are gone.
$(TABLES): $(BUILD)/gen/%.inc: $(wildcard config/*.yaml config/*/*.yaml) $(EMBED_TABLE)
	@mkdir -p $(@D)
	cat $(sort $(wildcard $(addprefix config/$(word 1,$(subst -, ,$*)),.yaml /*.yaml))) </dev/null | \
	    $(EMBED_TABLE) $(word 2,$(subst -, ,$*)) >$@

$(BUILD)/gen/headers.embed: $(HEADER_FILES) tools/embed-files
	@mkdir -p $(@D)
	tools/embed-files headers $(HEADER_FILES) >$@

# Everything else waits for this, so `make -j deps test` installs before it compiles.
$(BUILD)/gen/embed_table: tools/embed_table.c | $(filter deps,$(MAKECMDGOALS))
	@mkdir -p $(@D)
	@$(COMPILE) -E -include yaml.h -include minizip/unzip.h -x c /dev/null >/dev/null 2>&1 || { \
	    printf '%s\n' "nvcc-shim needs a C compiler, libyaml and minizip. One of these installs them:" \
	    "  apt install gcc libyaml-dev libminizip-dev zlib1g-dev" \
	    "  dnf install gcc libyaml-devel minizip-compat-devel zlib-devel" \
	    "  conda install -c conda-forge c-compiler yaml minizip zlib" \
	    "  brew install libyaml minizip" >&2; exit 1; }
	$(COMPILE) $(LDFLAGS) -o $@ $< $(YAML_LIBS) $(LDLIBS)

deps:
	tools/install-packages build $(if $(filter-out deps demo all install,$(MAKECMDGOALS)),test)

demo: $(SHIM)
	examples/demo $(SHIM)

clean:
	rm -rf $(BUILD)

-include preload/preload.mk packaging/packaging.mk tests/tests.mk
-include $(wildcard $(BUILD)/*/*.d $(BUILD)/*/*/*.d)
