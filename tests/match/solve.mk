# The engine's tools: fitting its weights, opponents for it, and its threads under ThreadSanitizer.

.PHONY: fit test-threads

$(BUILD)/tests/fit: $(call objects,$(addprefix tests/match/,fit.c network.c self_play.c))
$(BUILD)/tests/stores-only: $(call objects,tests/match/stores_only.c)
$(BUILD)/tests/fit $(BUILD)/tests/stores-only: $(SUPPORT) $(INTERNAL)
	@mkdir -p $(@D)
	$(LINK) $(filter %.o,$^) $(INTERNAL) $(DEP_LIBS) $(LDLIBS) -o $@
