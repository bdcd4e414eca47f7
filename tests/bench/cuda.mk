.PHONY: bench-cuda

bench: bench-cuda

bench-cuda: $(SHIM)
	$(TEST_ENVIRONMENT) python3 tests/bench/cuda.py
