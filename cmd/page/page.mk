# Puts the style and the scripts into the page of games, and spells that as the bytes of a C array.
# The browser app is built on the shared ones too.

PAGE := cmd/page
SHARED_STYLES := $(addprefix $(PAGE)/,theme.css board.css viewer.css)
SHARED_SCRIPTS := $(addprefix $(PAGE)/,words.js dom.js game.js holes.js board.js moves.js graph.js viewer.js)
PAGE_STYLES := $(SHARED_STYLES) $(filter-out $(SHARED_STYLES),$(sort $(wildcard $(PAGE)/*.css)))
PAGE_SCRIPTS := $(SHARED_SCRIPTS) $(addprefix $(PAGE)/,search.js list.js main.js)
PAGE_BYTES := $(BUILD)/generated/page.inc

BASE_FLAGS += -I$(BUILD)/generated

$(BUILD)/generated/page.html: $(PAGE)/page.html $(PAGE_STYLES) $(PAGE_SCRIPTS) $(PAGE)/page.mk
	@mkdir -p $(@D)
	@sed $(foreach file,$(PAGE_STYLES),-e '/^<style>$$/r $(file)') \
	    $(foreach file,$(PAGE_SCRIPTS),-e '/^<script>$$/r $(file)') $< > $@

$(PAGE_BYTES): $(BUILD)/generated/page.html
	@od -A n -v -t u1 $< > $@.numbers
	@sed 's/[0-9][0-9]*/&,/g' $@.numbers > $@

$(call objects,lib/format/html/html.c) tidy/lib/format/html/html.c: $(PAGE_BYTES)
