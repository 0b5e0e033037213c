# build/mancala.html: the library as WebAssembly, with its scripts and styles, in one file.

WEB := $(BUILD)/web
WEB_PAGE := $(BUILD)/mancala.html
WASM_CC ?= clang
WASM_CFLAGS ?= -O2
ESBUILD ?= esbuild
DEBIAN_MODULES ?= /usr/share/nodejs
# Where the sources of libyaml and utf8proc are; Debian's are fetched if they are not there.
WEB_SOURCES ?= $(WEB)/sources

WASM_TARGET := --target=wasm32-wasi -msimd128 -mbulk-memory -msign-ext -mnontrapping-fptoint -ftls-model=local-exec
WASM_FLAGS = $(WASM_TARGET) $(BASE_FLAGS) -D_WASI_EMULATED_SIGNAL \
	-isystem cmd/web/wasi -Wno-deprecated-declarations \
	-isystem $(WEB_SOURCES)/libyaml/include -isystem $(WEB_SOURCES)/utf8proc
WEB_C := $(wildcard cmd/web/*/*.c)
WEB_SHARED := $(SHARED_SCRIPTS) $(PAGE)/search.js
WEB_SCRIPTS := $(wildcard cmd/web/app/*.js)
WEB_STYLES := $(DEBIAN_MODULES)/codemirror/lib/codemirror.css $(SHARED_STYLES) $(wildcard cmd/web/*.css)
WASM_OBJECTS := $(patsubst $(BUILD)/obj/%,$(WEB)/obj/%,$(PUBLIC_OBJECTS) $(call objects,$(WEB_C))) \
	$(patsubst %,$(WEB)/libyaml/%.o,api reader scanner parser writer emitter) $(WEB)/utf8proc.o
WEB_LICENCES := LICENSE $(WEB_SOURCES)/libyaml/License $(WEB_SOURCES)/utf8proc/LICENSE.md \
	/usr/share/doc/libjs-codemirror/copyright /usr/share/doc/wasi-libc/copyright

.PHONY: web need-web

web: $(WEB_PAGE)

need-web: $(filter setup,$(MAKECMDGOALS))
	@tests/packages check web

$(WEB_SOURCES)/utf8proc/utf8proc.c: | need-web
	cmd/web/fetch-sources $(WEB_SOURCES) libyaml utf8proc

$(WASM_OBJECTS): | $(WEB_SOURCES)/utf8proc/utf8proc.c need-web

$(WEB)/obj/%.o: %.c
	@mkdir -p $(@D)
	$(WASM_CC) $(WASM_FLAGS) $(WARNINGS) $(WASM_CFLAGS) -MMD -MP -c $< -o $@

$(filter $(WEB)/obj/lib/format/html/%,$(WASM_OBJECTS)): | $(PAGE_BYTES)

# Its build would make these four numbers, which only yaml_get_version tells.
$(WEB)/libyaml/%.o:
	@mkdir -p $(@D)
	$(WASM_CC) $(WASM_TARGET) $(WASM_CFLAGS) -w -I$(WEB_SOURCES)/libyaml/include -DYAML_VERSION_STRING='""' \
	    $(foreach part,MAJOR MINOR PATCH,-DYAML_VERSION_$(part)=0) -c $(WEB_SOURCES)/libyaml/src/$*.c -o $@

$(WEB)/utf8proc.o:
	$(WASM_CC) $(WASM_TARGET) $(WASM_CFLAGS) -w -DUTF8PROC_STATIC -c $(WEB_SOURCES)/utf8proc/utf8proc.c -o $@

# With the stack first, its overflow stops the program and spoils no data.
$(WEB)/mancala.wasm: $(WASM_OBJECTS)
	$(WASM_CC) $(WASM_TARGET) -mexec-model=reactor -Wl,--strip-all,--stack-first,-z,stack-size=8388608 $^ -o $@

BUNDLE = NODE_PATH=$(DEBIAN_MODULES) $(ESBUILD) --bundle --minify --target=es2019 --log-level=warning

$(WEB)/worker.js: cmd/web/app/worker.js | need-web
	@mkdir -p $(@D)
	$(BUNDLE) $< --outfile=$@

$(WEB)/main.js: $(WEB_SCRIPTS) | need-web
	@mkdir -p $(@D)
	$(BUNDLE) cmd/web/app/main.js --outfile=$@

$(WEB_PAGE): cmd/web/page.html $(WEB_STYLES) $(WEB_SHARED) $(WEB)/main.js $(WEB)/worker.js $(WEB)/mancala.wasm
	base64 -w0 $(WEB)/mancala.wasm > $(WEB)/mancala.base64
	sed $(foreach file,$(WEB_STYLES),-e '/^<style>$$/r $(file)') \
	    $(foreach file,$(WEB_SHARED) $(WEB)/main.js,-e '/^<script>$$/r $(file)') \
	    $(foreach file,$(WEB_LICENCES),-e '/ id="licences">$$/r $(file)') \
	    -e '/ id="worker">$$/r $(WEB)/worker.js' -e '/ id="library">$$/r $(WEB)/mancala.base64' $< > $@

-include $(wildcard $(WASM_OBJECTS:.o=.d))
