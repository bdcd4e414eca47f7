# One program for each test_*.c. The other C files here are shared by all of them.
UNIT_SOURCES = $(wildcard tests/unit/test_*.c)
UNIT_PROGRAMS = $(patsubst %.c,$(BUILD)/%,$(UNIT_SOURCES))
UNIT_SUPPORT = $(patsubst %.c,$(BUILD)/%.o,$(filter-out $(UNIT_SOURCES),$(wildcard tests/unit/*.c)))
CMOCKA_LIBS ?= -lcmocka

.PHONY: test-unit

test-unit: $(UNIT_PROGRAMS)
	@failed=; for program in $^; do $$program || failed="$$failed $${program##*/}"; done; \
	[ -z "$$failed" ] || { echo "failed:$$failed"; exit 1; }

# These show that the target rules need nothing but lib/base.
TARGET_PROGRAMS = $(addprefix $(BUILD)/tests/unit/test_,arch toolkit)

$(TARGET_PROGRAMS): $(BUILD)/tests/unit/oracle.o \
    $(filter $(BUILD)/lib/base/% $(BUILD)/lib/target/%,$(LIB_OBJECTS))
$(filter-out $(TARGET_PROGRAMS),$(UNIT_PROGRAMS)): $(UNIT_SUPPORT) $(LIB_OBJECTS)
$(UNIT_PROGRAMS): %: %.o
	$(CC) $(CFLAGS) $(LDFLAGS) -o $@ $^ $(CMOCKA_LIBS) $(LIBS)
