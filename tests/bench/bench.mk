.PHONY: bench bench-gpu bench-gpu-build bench-gpu-run

bench: $(SHIM)
	$(TEST_ENVIRONMENT) python3 tests/bench/overhead.py
	$(TEST_ENVIRONMENT) python3 tests/bench/only.py
	$(TEST_ENVIRONMENT) python3 tests/bench/rewrites.py

bench-gpu: $(SHIM)
	$(TEST_ENVIRONMENT) python3 tests/bench/gpu.py build run

bench-gpu-build: $(SHIM)
	$(TEST_ENVIRONMENT) python3 tests/bench/gpu.py build

bench-gpu-run:
	$(TEST_ENVIRONMENT) python3 tests/bench/gpu.py run
