# One program for each test_*.c. The other C files here are shared by all of them.
UNIT_SOURCES = $(wildcard tests/unit/test_*.c)
UNIT_PROGRAMS = $(patsubst %.c,$(BUILD)/%,$(UNIT_SOURCES))
UNIT_SUPPORT = $(patsubst %.c,$(BUILD)/%.o,$(filter-out $(UNIT_SOURCES),$(wildcard tests/unit/*.c)))
CMOCKA_LIBS ?= -lcmocka

.PHONY: test-unit

test-unit: $(UNIT_PROGRAMS)
	@failed=; for program in $^; do $$program || failed="$$failed $${program##*/}"; done; \
	[ -z "$$failed" ] || { echo "failed:$$failed"; exit 1; }

$(UNIT_PROGRAMS): %: %.o $(UNIT_SUPPORT) $(LIB_OBJECTS)
	$(CC) $(CFLAGS) $(LDFLAGS) -o $@ $^ $(CMOCKA_LIBS) $(LIBS)
