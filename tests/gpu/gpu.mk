# The run halves depend on nothing, so they work on a machine that has only $(BUILD)/gpu or
# $(BUILD)/bench-gpu and cannot build the shim.
.PHONY: test-gpu test-gpu-build test-gpu-run

test-gpu: test-gpu-build
	$(TEST_ENVIRONMENT) tests/gpu/run

test-gpu-build: $(SHIM)
	$(TEST_ENVIRONMENT) tests/gpu/build

test-gpu-run:
	$(TEST_ENVIRONMENT) tests/gpu/run
