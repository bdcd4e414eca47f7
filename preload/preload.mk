# The library that `run --fit` preloads, as bytes for lib/intercept/preload.c to include.
$(BUILD)/gen/preload.embed: $(wildcard preload/*) $(wildcard lib/intercept/*_protocol.h) \
    lib/toolkits/shaped_link.h | $(EMBED_TABLE)
	@mkdir -p $(@D)
	preload/build $(BUILD)/preload '$(CC)' -std=c11 -Ilib $(WARNINGS) $(CPPFLAGS) $(CFLAGS) >$@
