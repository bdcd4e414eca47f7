TARBALL = $(BUILD)/nvcc-shim-$(VERSION).tar.gz
PACKAGING_TESTS ?= tests/packaging

quote = '$(subst ','\'',$(1))'
PLACE = $(call quote,$(DESTDIR)) $(call quote,$(PREFIX))

.PHONY: install uninstall dist deb wheel macos test-packaging test-release

install: $(SHIM)
	packaging/place-files install $(PLACE) $(SHIM)

uninstall:
	packaging/place-files uninstall $(PLACE)

dist:
	packaging/make-tarball $(TARBALL)

deb: $(SHIM)
	packaging/make-deb $(SHIM) $(VERSION) $(BUILD)

wheel: $(EMBED_TABLE)
	packaging/make-wheels $(BUILD) $(EMBED_TABLE)

macos: $(EMBED_TABLE)
	packaging/cross-compile $(BUILD) $(EMBED_TABLE) x86_64-macos

test-packaging: $(SHIM)
	$(RUN_BATS) --filter-tags '!release' $(PACKAGING_TESTS)

# These take too long for every push.
test-release: $(SHIM) $(FAKE_DRIVER) test-gpu-build
	$(RUN_BATS) --filter-tags release $(CLI_TESTS) $(CLIENT_TESTS) $(PACKAGING_TESTS)
