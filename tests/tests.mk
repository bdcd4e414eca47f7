TEST_TOOLS ?= $(HOME)/.cache/nvcc-shim-dev
NOTHING =
SPACE = $(NOTHING) $(NOTHING)
TEST_TOOLKITS ?= $(subst $(SPACE),:,$(wildcard $(TEST_TOOLS)/cuda-*/bin/nvcc /usr/local/cuda/bin/nvcc))
TEST_ENVIRONMENT = BUILD='$(abspath $(BUILD))' TEST_TOOLS='$(TEST_TOOLS)' TEST_TOOLKITS='$(TEST_TOOLKITS)'
RUN_BATS = $(TEST_ENVIRONMENT) tests/support/run-bats $(BATS_FLAGS)
CLI_TESTS ?= tests/cli
CLIENT_TESTS ?= tests/clients
FAKE_DRIVER = $(BUILD)/fake-driver/libcuda.so.1

SANITIZERS = -fsanitize=address,undefined -fno-sanitize-recover=all -DMEM_ARENA_BLOCKS=0

.PHONY: test test-cli test-clients test-sanitized coverage lint

test: test-unit test-cli

test-cli: $(SHIM) $(FAKE_DRIVER)
	$(RUN_BATS) $(CLI_TESTS)

test-clients: $(SHIM) $(FAKE_DRIVER)
	$(RUN_BATS) $(CLIENT_TESTS)

test-sanitized:
	UNIT_SAMPLE=10 $(MAKE) BUILD=$(BUILD)/sanitized CFLAGS='-O1 -g $(SANITIZERS)' test

coverage:
	rm -rf $(BUILD)/coverage
	UNIT_SAMPLE=10 $(MAKE) BUILD=$(BUILD)/coverage CFLAGS='-O0 -g --coverage' \
	    CPPFLAGS='-include tests/support/save_coverage.h' test
	gcovr --root . --filter lib/ --branches --fail-under-branch 95 $(BUILD)/coverage/lib

lint: $(TABLES)
	tools/lint $(PROJECT_FLAGS) $(WARNINGS)

# Without CFLAGS: other programs load it too, and they have no sanitizer runtime.
$(FAKE_DRIVER): tests/support/fake_driver.c
	@mkdir -p $(@D)
	$(CC) $(PROJECT_FLAGS) $(WARNINGS) -shared -fPIC -o $@ $<

-include tests/unit/unit.mk tests/fuzz/fuzz.mk tests/differential/differential.mk
-include tests/gpu/gpu.mk tests/bench/bench.mk
