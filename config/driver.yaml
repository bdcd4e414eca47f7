# The errors of the driver's cuInit that have a known cause; compiled into the program.
errors:
- code: "34"
  problem: libcuda.so.1 is the toolkit's stub, which serves only for linking
  command: LD_LIBRARY_PATH=$(echo "$LD_LIBRARY_PATH" | tr ':' '\n' | grep -v '/stubs/*$' | paste -sd ':')
- code: "802"
  problem: the GPUs are not ready; a machine with NVSwitch needs the fabric manager of this driver
  command: sudo systemctl start nvidia-fabricmanager
- code: "803"
  problem: libcuda.so.1 and the kernel module are of different driver versions, as after an update
  command: "sudo reboot  # in a container, remove its own libcuda instead"
- code: "804"
  problem: libcuda.so.1 is a forward-compatibility library, which this GPU does not support
  command: "sudo apt remove 'cuda-compat-*'  # or take its folder out of LD_LIBRARY_PATH"
