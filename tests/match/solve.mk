# The engine's tools: fitting its weights and chances, and its threads under ThreadSanitizer.

.PHONY: fit spreads test-threads

$(BUILD)/tests/fit: $(call objects,$(addprefix tests/match/,fit.c network.c self_play.c))
$(BUILD)/tests/spreads: $(call objects,tests/match/spreads.c)
$(addprefix $(BUILD)/tests/,fit spreads): $(SUPPORT) $(INTERNAL)
	@mkdir -p $(@D)
	$(LINK) $(filter %.o,$^) $(INTERNAL) $(DEP_LIBS) $(LDLIBS) -o $@

$(call objects,tests/match/network.c): CFLAGS += -O3 -ffast-math

# Real games of togyzkumalak. Only the odd-numbered ones are learnt from.
REAL_GAMES ?= $(SHARED)/records/playok-togyzkumalak.pgn

# The rules that each set of weights is fitted to. A game that is named twice counts double.
FIT_twos-and-threes := oware
FIT_twos-and-threes-6 := oware
FIT_evens := togyzkumalak togyzkumalak togyzkumalak bestemshe
FIT_evens-9 := togyzkumalak
FIT_stores := kalah kalah,empty-capture=yes sauyet kalah,stones=5 kalah,stones=6 mangala
FIT_stores-6 := kalah kalah $(FIT_stores)
FIT_stores-without-sweep := crause-awari crause-awari kalah,sweep=none
FIT_stores-and-relays := sungka sungka avalanche chongka
FIT_others := bohnenspiel songo erherhe ayoayo ba-awa nam-nam pallanguzhi ali-guli-mane bosh \
	endodoi vai-lung-thlan um-el-bagara
# Its neurons, the zones of a row, and the counts of stones that it tells apart.
GRAIN_twos-and-threes-6 := 32 6 16
GRAIN_evens-9 := 32 9 24
GRAIN_stores-6 := 16 6 16
FITS := $(addprefix fit/,$(basename $(notdir $(wildcard lib/solve/weights/*.inc))))
# Rounds, samples a round, and positions searched for a move.
FIT_EFFORT ?= 40 100000 300

.PHONY: $(FITS)
fit: $(FITS)
$(FITS): fit/%: $(BUILD)/tests/fit
	$< lib/solve/weights/$*.inc $(or $(GRAIN_$*),16 6 3) $(FIT_EFFORT) $(FIT_$*) < $(REAL_GAMES)

SPREADS := TWOS_AND_THREES=oware EVENS=- STORES=kalah+sauyet+kalah,stones=6+mangala \
	STORES_WITHOUT_SWEEP=crause-awari STORES_AND_RELAYS=sungka+avalanche \
	OTHERS=bohnenspiel+songo-ewondo+ayoayo+ba-awa+pallanguzhi+o-an-quan \
	MATCHES=congkak-match+pallanguzhi-match+ba-awa-match LASTING=waurie+boola+sadeqa \
	RESOWING=bao+kujifunza+omweso FOUR_ROWS=hawalis+tsoro+kiarabu

spreads: $(BUILD)/tests/spreads
	$< 300 $(SPREADS) < $(REAL_GAMES) > $(BUILD)/spreads.inc
	cp $(BUILD)/spreads.inc lib/coach/spreads.inc

test-threads: | need-lint
	$(MAKE) -s BUILD=$(BUILD)/threads CC=clang CFLAGS='-O1 -g -fsanitize=thread' $(BUILD)/threads/tests/unit
	TSAN_OPTIONS=halt_on_error=1 CK_RUN_CASE=threads $(BUILD)/threads/tests/unit
