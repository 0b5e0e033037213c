# Puts the style and the scripts into the page, and spells that as the bytes of a C array.

PAGE := lib/format/html/page
PAGE_STYLES := $(addprefix $(PAGE)/,bulletin.css viewer.css board.css)
PAGE_SCRIPTS := $(addprefix $(PAGE)/,dom.js game.js board.js moves.js graph.js viewer.js list.js main.js)
PAGE_BYTES := $(BUILD)/generated/page.inc

BASE_FLAGS += -I$(BUILD)/generated

$(BUILD)/generated/page.html: $(PAGE)/page.html $(PAGE_STYLES) $(PAGE_SCRIPTS) lib/format/html/html.mk
	@mkdir -p $(@D)
	@sed $(foreach file,$(PAGE_STYLES),-e '/^<style>$$/r $(file)') \
	    $(foreach file,$(PAGE_SCRIPTS),-e '/^<script>$$/r $(file)') $< > $@

$(PAGE_BYTES): $(BUILD)/generated/page.html
	@od -A n -v -t u1 $< > $@.numbers
	@sed 's/[0-9][0-9]*/&,/g' $@.numbers > $@

$(call objects,lib/format/html/html.c) tidy/lib/format/html/html.c: $(PAGE_BYTES)
