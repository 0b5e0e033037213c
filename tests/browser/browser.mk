# The checks of the page that -t html writes. `make test` needs none of their tools.

BROWSER_PYTHON = $(shell for p in python3 /usr/bin/python3; do $$p -c 'import selenium' 2>/dev/null && echo $$p && break; done)
# Where Debian keeps its modules, for a node that came from elsewhere.
DEBIAN_NODE := NODE_PATH=/usr/share/nodejs:/usr/lib/nodejs

.PHONY: lint-page test-browser

lint-page: $(BUILD)/bin/mancala-render
	$(DEBIAN_NODE) eslint --no-eslintrc --format unix --config tests/browser/eslint.json $(PAGE_SCRIPTS) tests/browser/lint-css.js
	tsc --allowJs --checkJs --noEmit --strict --noUnusedLocals --noUnusedParameters --noImplicitReturns \
	    --target es2019 --lib es2019,dom,dom.iterable --typeRoots $(PAGE) $(PAGE_SCRIPTS)
	$(DEBIAN_NODE) node tests/browser/lint-css.js $(PAGE_STYLES)
	@# The sample has every part that an article can have, a fault among them.
	$< -t html --partial --at 2 testdata/beach.yaml testdata/club.pgn > $(BUILD)/generated/sample.html 2>/dev/null; test $$? -eq 1
	tidy -quiet -errors --drop-empty-elements no $(BUILD)/generated/sample.html

test-browser: PYTHON = $(or $(BROWSER_PYTHON),$(error the browser tests need python3-selenium, chromium and chromium-driver))
test-browser: all $(BUILD)/tests/generate
	@$(call run_python,browser)
