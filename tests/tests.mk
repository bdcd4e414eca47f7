TEST_TOOLS ?= $(HOME)/.cache/nvcc-shim-dev
NOTHING =
SPACE = $(NOTHING) $(NOTHING)
TEST_TOOLKITS ?= $(subst $(SPACE),:,$(wildcard $(TEST_TOOLS)/cuda-*/bin/nvcc /usr/local/cuda/bin/nvcc))
TEST_ENVIRONMENT = BUILD='$(abspath $(BUILD))' TEST_TOOLS='$(TEST_TOOLS)' TEST_TOOLKITS='$(TEST_TOOLKITS)'
RUN_BATS = $(TEST_ENVIRONMENT) tests/support/run-bats $(BATS_FLAGS)
CLI_TESTS ?= tests/cli
CLIENT_TESTS ?= tests/clients
FAKE_DRIVER = $(BUILD)/fake-driver/libcuda.so.1

.PHONY: test test-cli test-clients

test: test-unit test-cli

test-cli: $(SHIM) $(FAKE_DRIVER)
	$(RUN_BATS) $(CLI_TESTS)

test-clients: $(SHIM) $(FAKE_DRIVER)
	$(RUN_BATS) $(CLIENT_TESTS)

# Without CFLAGS: other programs load it too, and they have no sanitizer runtime.
$(FAKE_DRIVER): tests/support/fake_driver.c
	@mkdir -p $(@D)
	$(CC) $(PROJECT_FLAGS) $(WARNINGS) -shared -fPIC -o $@ $<

-include tests/unit/unit.mk tests/fuzz/fuzz.mk tests/differential/differential.mk
-include tests/gpu/gpu.mk tests/bench/bench.mk
