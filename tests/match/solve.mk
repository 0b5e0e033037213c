# The engine's tools: fitting its weights, opponents for it, and its threads under ThreadSanitizer.

.PHONY: fit test-threads

$(BUILD)/tests/fit: $(call objects,$(addprefix tests/match/,fit.c network.c self_play.c))
$(BUILD)/tests/stores-only: $(call objects,tests/match/stores_only.c)
$(call objects,tests/match/network.c): CFLAGS += -O3 -march=native -ffast-math
$(BUILD)/tests/fit $(BUILD)/tests/stores-only: $(SUPPORT) $(INTERNAL)
	@mkdir -p $(@D)
	$(LINK) $(filter %.o,$^) $(INTERNAL) $(DEP_LIBS) $(LDLIBS) -o $@

# The rules that each set of weights is fitted to. A game that is named twice counts double.
FIT_twos-and-threes := oware
FIT_evens := togyzkumalak togyzkumalak togyzkumalak bestemshe
FIT_stores := kalah kalah,empty-capture=yes sauyet kalah,stones=5 kalah,stones=6 mangala
FIT_stores-without-sweep := crause-awari crause-awari kalah,sweep=none
FIT_stores-and-relays := sungka sungka avalanche chongka
FIT_others := bohnenspiel songo erherhe ayoayo ba-awa nam-nam pallanguzhi ali-guli-mane bosh \
	endodoi vai-lung-thlan um-el-bagara
FITS := $(addprefix fit/,$(basename $(notdir $(wildcard lib/solve/weights/*.inc))))
# Rounds, samples a round, and positions searched for a move.
FIT_EFFORT ?= 8 100000 2000

.PHONY: $(FITS)
fit: $(FITS)
$(FITS): fit/%: $(BUILD)/tests/fit
	$< lib/solve/weights/$*.inc $(FIT_EFFORT) $(FIT_$*)

test-threads: | need-lint
	$(MAKE) -s BUILD=$(BUILD)/threads CC=clang CFLAGS='-O1 -g -fsanitize=thread' $(BUILD)/threads/tests/unit
	TSAN_OPTIONS=halt_on_error=1 CK_RUN_CASE=threads $(BUILD)/threads/tests/unit
