TARBALL = $(BUILD)/nvcc-shim-$(VERSION).tar.gz
PACKAGING_TESTS ?= tests/packaging

quote = '$(subst ','\'',$(1))'
PLACE = $(call quote,$(DESTDIR)) $(call quote,$(PREFIX))

.PHONY: install uninstall dist deb test-packaging

install: $(SHIM)
	packaging/place-files install $(PLACE) $(SHIM)

uninstall:
	packaging/place-files uninstall $(PLACE)

dist:
	packaging/make-tarball $(TARBALL)

deb: $(SHIM)
	packaging/make-deb $(SHIM) $(VERSION) $(BUILD)

test-packaging: $(SHIM)
	$(RUN_BATS) $(PACKAGING_TESTS)
