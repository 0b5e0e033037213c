VERSION := $(shell sed -n 's/^.define MANCALA_VERSION "\(.*\)"/\1/p' lib/mancala.h)
SONAME := libmancala.so.$(firstword $(subst ., ,$(VERSION)))

BUILD ?= build
CFLAGS ?= -O2 -g
OBJCOPY ?= objcopy
PKG_CONFIG ?= pkg-config

PREFIX ?= /usr/local
BINDIR ?= $(PREFIX)/bin
LIBDIR ?= $(PREFIX)/lib
INCLUDEDIR ?= $(PREFIX)/include
DATADIR ?= $(PREFIX)/share
MANDIR ?= $(DATADIR)/man

WARNINGS := -Wall -Wextra -Wconversion -Wshadow -Wstrict-prototypes -Wmissing-prototypes
BASE_FLAGS := -std=c11 -D_POSIX_C_SOURCE=200809L -D_FILE_OFFSET_BITS=64 -Ilib -Icmd
PACKAGES := yaml-0.1 libutf8proc
# These are looked up when first used, which is after `make setup` has run.
DEP_CFLAGS = $(shell $(PKG_CONFIG) --cflags $(PACKAGES) 2>/dev/null)
DEP_LIBS = $(shell $(PKG_CONFIG) --libs $(PACKAGES) 2>/dev/null || echo -lyaml -lutf8proc) -lm -pthread
COMPILE = $(CC) $(BASE_FLAGS) $(WARNINGS) $(DEP_CFLAGS) $(CPPFLAGS) $(CFLAGS) -MMD -MP
LINK = $(CC) $(CFLAGS) $(LDFLAGS)

objects = $(patsubst %.c,$(BUILD)/obj/%.o,$(1))
LIB_OBJECTS := $(call objects,$(wildcard lib/*/*.c lib/*/*/*.c))
# Alchemy is another game, and stays out of the installed library.
PUBLIC_OBJECTS := $(filter-out $(BUILD)/obj/lib/alchemy/%,$(LIB_OBJECTS))
COMMANDS := $(basename $(notdir $(wildcard cmd/*.c)))
PROGRAMS := $(addprefix $(BUILD)/bin/,$(COMMANDS))
INTERNAL := $(BUILD)/obj/internal.a
LIBRARIES := $(BUILD)/lib/libmancala.a $(BUILD)/lib/libmancala.so.$(VERSION)

.PHONY: all setup need-build demo clean install uninstall dist
.DELETE_ON_ERROR:
.SECONDARY:

all: $(PROGRAMS) $(LIBRARIES)

setup:
	@tests/packages install $(if $(filter-out setup demo all install web,$(MAKECMDGOALS)),test,$(if $(filter-out setup,$(MAKECMDGOALS)),build,test))
	@$(if $(filter web,$(MAKECMDGOALS)),tests/packages install web)

need-build: $(filter setup,$(MAKECMDGOALS))
	@CC='$(CC)' FLAGS='$(DEP_CFLAGS) $(CPPFLAGS) $(CFLAGS)' tests/packages check build

$(BUILD)/obj/%.o: %.c | need-build
	@mkdir -p $(@D)
	$(COMPILE) -fPIC -fvisibility=hidden -c $< -o $@

$(INTERNAL): $(LIB_OBJECTS) $(call objects,$(wildcard cmd/*/*.c))
	@rm -f $@
	@$(AR) qcs $@ $^

$(BUILD)/bin/%: $(BUILD)/obj/cmd/%.o $(INTERNAL)
	@mkdir -p $(@D)
	$(LINK) $^ $(DEP_LIBS) $(LDLIBS) -o $@

# One object with its inner names made local, so that they cannot clash with a program's own.
$(BUILD)/lib/libmancala.a: $(PUBLIC_OBJECTS)
	@mkdir -p $(@D) && rm -f $@
	@$(CC) -r -nostdlib $^ -o $(BUILD)/obj/mancala.o
	@$(OBJCOPY) --localize-hidden $(BUILD)/obj/mancala.o
	$(AR) qcs $@ $(BUILD)/obj/mancala.o

$(BUILD)/lib/libmancala.so.$(VERSION): $(PUBLIC_OBJECTS)
	@mkdir -p $(@D)
	@$(LINK) -shared -Wl,-soname,$(SONAME) $^ $(DEP_LIBS) $(LDLIBS) -o $@
	@ln -sf $(@F) $(@D)/$(SONAME)

demo: $(PROGRAMS)
	@echo
	echo 'T4,T1,B5,B1,T6,??.' | $(BUILD)/bin/mancala-convert | $(BUILD)/bin/mancala-replay --explain
	@echo
	$(BUILD)/bin/mancala-render testdata/opening.txt

MAN_PAGES := $(wildcard doc/man/*.[1-8])
man_path = $(MANDIR)/man$(subst .,,$(suffix $(1)))/$(notdir $(1))
COMPLETIONS := $(DATADIR)/bash-completion/completions

install: all $(filter web,$(MAKECMDGOALS))
	install -d "$(DESTDIR)$(BINDIR)" "$(DESTDIR)$(INCLUDEDIR)" "$(DESTDIR)$(LIBDIR)/pkgconfig" \
	    "$(DESTDIR)$(COMPLETIONS)" "$(DESTDIR)$(DATADIR)/mancala" \
	    $(foreach section,1 3 5 7,"$(DESTDIR)$(MANDIR)/man$(section)")
	install -m 755 $(PROGRAMS) "$(DESTDIR)$(BINDIR)"
	install -m 644 lib/mancala.h "$(DESTDIR)$(INCLUDEDIR)"
	install -m 644 $(LIBRARIES) "$(DESTDIR)$(LIBDIR)"
	ln -sf libmancala.so.$(VERSION) "$(DESTDIR)$(LIBDIR)/$(SONAME)"
	ln -sf $(SONAME) "$(DESTDIR)$(LIBDIR)/libmancala.so"
	sed -e 's|@PREFIX@|$(PREFIX)|' -e 's|@LIBDIR@|$(LIBDIR)|' -e 's|@INCLUDEDIR@|$(INCLUDEDIR)|' \
	    -e 's|@VERSION@|$(VERSION)|' lib/mancala.pc.in > $(BUILD)/mancala.pc
	install -m 644 $(BUILD)/mancala.pc "$(DESTDIR)$(LIBDIR)/pkgconfig"
	install -m 644 doc/record.schema.json $(wildcard $(WEB_PAGE)) "$(DESTDIR)$(DATADIR)/mancala"
	@$(foreach page,$(MAN_PAGES),install -m 644 $(page) "$(DESTDIR)$(call man_path,$(page))" &&) true
	@$(foreach name,$(COMMANDS),install -m 644 cmd/completion.bash "$(DESTDIR)$(COMPLETIONS)/$(name)" &&) true

uninstall:
	@rm -f $(foreach name,$(COMMANDS),"$(DESTDIR)$(BINDIR)/$(name)" "$(DESTDIR)$(COMPLETIONS)/$(name)") \
	    $(foreach page,$(MAN_PAGES),"$(DESTDIR)$(call man_path,$(page))") \
	    $(foreach name,$(notdir $(LIBRARIES)) $(SONAME) libmancala.so pkgconfig/mancala.pc,"$(DESTDIR)$(LIBDIR)/$(name)") \
	    "$(DESTDIR)$(INCLUDEDIR)/mancala.h" $(foreach name,record.schema.json mancala.html,"$(DESTDIR)$(DATADIR)/mancala/$(name)")
	@rmdir "$(DESTDIR)$(DATADIR)/mancala" 2>/dev/null || true

dist:
	@mkdir -p $(BUILD)
	tar -czf $(BUILD)/mancala-$(VERSION).tar.gz --transform 's|^|mancala-$(VERSION)/|' \
	    --owner=0 --group=0 --sort=name --exclude=__pycache__ \
	    Makefile README.md LICENSE .clang-format .clang-tidy cmd doc lib testdata tests

clean:
	rm -rf $(BUILD)

include $(wildcard lib/*/*.mk lib/*/*/*.mk cmd/*/*.mk) tests/tests.mk $(wildcard tests/*/*.mk)
-include $(wildcard $(BUILD)/obj/*/*.d $(BUILD)/obj/*/*/*.d $(BUILD)/obj/*/*/*/*.d)
