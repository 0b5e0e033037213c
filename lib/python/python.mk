# The Python package, ready to import from $(BUILD)/python: its modules, the library and the header.

PYTHON_PACKAGE := $(BUILD)/python/mancala
PYTHON_MODULES := $(wildcard lib/python/mancala/*.py)

.PHONY: python
python: $(PYTHON_PACKAGE)/libmancala.so

$(PYTHON_PACKAGE)/libmancala.so: $(BUILD)/lib/libmancala.so.$(VERSION) $(PYTHON_MODULES) \
    lib/python/mancala/py.typed lib/mancala.h LICENSE
	@rm -rf $(@D) && mkdir -p $(@D)
	@cp $(filter-out $<,$^) $(@D)
	@cp $< $@
