TEST_TOOLS ?= $(HOME)/.cache/nvcc-shim-dev
NOTHING =
SPACE = $(NOTHING) $(NOTHING)
TEST_TOOLKITS ?= $(subst $(SPACE),:,$(wildcard $(TEST_TOOLS)/cuda-*/bin/nvcc /usr/local/cuda/bin/nvcc))
TEST_ENVIRONMENT = BUILD='$(abspath $(BUILD))' TEST_TOOLS='$(TEST_TOOLS)' TEST_TOOLKITS='$(TEST_TOOLKITS)'
RUN_BATS = $(TEST_ENVIRONMENT) tests/support/run-bats $(BATS_FLAGS)
CLI_TESTS ?= tests/cli
CLIENT_TESTS ?= tests/clients
TOOLKIT_TAGS = toolkit,!release
FAKE_DRIVER = $(BUILD)/fake-driver/libcuda.so.1

SANITIZERS = -fsanitize=address,undefined -fno-sanitize-recover=all -DMEM_ARENA_BLOCKS=0
SANITIZED = UNIT_SAMPLE=7 EXPECTED_SKIPS='this build needs more address space'

.PHONY: test test-cli test-toolkits test-clients test-clients-fit test-sanitized coverage lint

# Side by side, since the unit tests use only one core.
test:
	@$(MAKE) --no-print-directory -j2 test-unit test-cli

# Without toolkits, so that a test which needs one and lacks the tag is skipped, and fails CI.
test-cli: override TEST_TOOLKITS =
test-cli: $(SHIM) $(FAKE_DRIVER)
	$(RUN_BATS) --filter-tags '!toolkit' $(CLI_TESTS)

test-toolkits: $(SHIM) $(FAKE_DRIVER)
	$(RUN_BATS) --filter-tags '$(TOOLKIT_TAGS)' $(CLI_TESTS)

test-clients: $(SHIM) $(FAKE_DRIVER)
	$(RUN_BATS) --filter-tags '!release' $(CLIENT_TESTS)

test-clients-fit: $(SHIM) $(FAKE_DRIVER)
	WITH_FIT=1 $(RUN_BATS) --filter-tags fitted $(CLIENT_TESTS)

test-sanitized:
	$(SANITIZED) $(MAKE) BUILD=$(BUILD)/sanitized CFLAGS='-O1 -g $(SANITIZERS)' test

# With ASan too, so that one run of the slow tests serves both ends. UBSan would add branches.
COVERED = $(SANITIZED) $(MAKE) BUILD=$(BUILD)/coverage \
    CFLAGS='-O0 -g --coverage -fsanitize=address -DMEM_ARENA_BLOCKS=0' \
    OS_FLAGS='-include tests/support/save_coverage.h'

coverage:
	rm -rf $(BUILD)/coverage
	$(COVERED) -j2 all
	$(COVERED) TOOLKIT_TAGS=toolkit test test-toolkits
	gcovr --root . --filter lib/ --branches --fail-under-branch 95 $(BUILD)/coverage/lib

lint: $(GENERATED)
	tools/lint $(PROJECT_FLAGS) $(POSIX_FLAGS) $(WARNINGS)

# Without CFLAGS: other programs load it too, and they have no sanitizer runtime.
$(FAKE_DRIVER): tests/support/fake_driver.c
	@mkdir -p $(@D)
	$(CC) $(PROJECT_FLAGS) $(POSIX_FLAGS) $(WARNINGS) -shared -fPIC -o $@ $<

-include tests/unit/unit.mk tests/fuzz/fuzz.mk tests/differential/differential.mk
-include tests/gpu/gpu.mk $(wildcard tests/bench/*.mk)
