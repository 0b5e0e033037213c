# The checks of build/mancala.html. `make test` needs none of their tools.

WEB_TIDY := $(addprefix tidy-web/,$(WEB_C))
.PHONY: lint-web test-web bench-web $(WEB_TIDY)

$(WEB_TIDY): tidy-web/%: | need-lint need-web
	@clang-tidy --quiet $* -- $(WASM_FLAGS) $(WARNINGS) -Werror 2>&1 | { ! grep -v 'warnings\? generated'; }

lint-web: $(WEB_TIDY)
	@clang-format --dry-run --Werror $(wildcard cmd/web/*/*.[ch])
	shellcheck cmd/web/fetch-sources
	$(DEBIAN_NODE) eslint --no-eslintrc --format unix --config tests/web/eslint.json $(WEB_SCRIPTS)
	tsc --allowJs --checkJs --noEmit --strict --noUnusedLocals --noUnusedParameters --noImplicitReturns \
	    --target es2020 --lib es2020,dom,dom.iterable --moduleResolution node --allowSyntheticDefaultImports \
	    --skipLibCheck --baseUrl $(DEBIAN_MODULES)/@types --typeRoots cmd/web/app $(WEB_SHARED) $(WEB_SCRIPTS)
	$(DEBIAN_NODE) node tests/browser/lint-css.js $(SHARED_STYLES) $(wildcard cmd/web/*.css)
	tidy -quiet -errors --drop-empty-elements no cmd/web/page.html

test-web bench-web: PYTHON = $(or $(BROWSER_PYTHON),$(error the browser tests need python3-selenium, chromium and chromium-driver))
test-web: all web
	@$(call run_python,web)

bench-web: all web | need-bench
	@$(PYTHON) -B tests/bench/web.py $(BUILD) $(SHARED)
