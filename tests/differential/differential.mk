# For each toolkit: COUNT generated commands as dry runs, and BUILDS real ones. A failure prints
# its number; SEED=S FIRST=NUMBER COUNT=1 BUILDS=0 runs that command again.
COUNT ?= 200
BUILDS ?= 1
SEED ?= 1
FIRST ?= 0

.PHONY: test-differential

test-differential: $(SHIM)
	python3 -B tests/differential/main.py --shim $(SHIM) --toolkits '$(TEST_TOOLKITS)' \
	    --cuobjdump '$(TEST_TOOLS)/cuobjdump/bin/cuobjdump' \
	    --count $(COUNT) --builds $(BUILDS) --seed $(SEED) --first $(FIRST)
