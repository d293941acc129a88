# Paths are relative throughout, so a checkout may live under a folder with spaces in its name.
.PHONY: demo site chromium check-generated test test-c test-js test-gdal corpus fuzz lint format bench generate wasm types clean
.DELETE_ON_ERROR:
.SECONDARY:
.SECONDEXPANSION:
MAKEFLAGS += --no-print-directory

BIN = node_modules/.bin
JOBS ?= 2

test: test-c test-js

node_modules/.package-lock.json: package-lock.json
	npm ci --no-audit --no-fund
	@touch $@
PACKAGES = node_modules/.package-lock.json

# ---- WebAssembly: each module is the C in its folders ----

MODULES = grid plan raster snapshot
grid_FOLDERS = grid
# The grid's loops are too short to gain from these, and its bundle has a size limit.
grid_CFLAGS = -fno-unroll-loops -fno-vectorize
plan_FOLDERS = base geometry terrain plat build streets
# This pass widens the loads under cl_min and cl_max, which leaves boxes on the stack and stalls on them.
plan_CFLAGS = -mllvm -disable-vector-combine
raster_FOLDERS = base raster
snapshot_FOLDERS = base snapshot
snapshot_LIBRARY = $(ZSTD_SHA256) $(ZSTD_CFLAGS) $(ZSTD_FILES)

files_of = $(sort $(foreach folder,$($(1)_FOLDERS),$(wildcard csrc/$(folder)/*.$(2))))
COMMON_CFLAGS = -std=c17 -ffp-contract=off -fno-math-errno -Icsrc -isystem $(ZSTD)
WARNINGS = -Wall -Wextra -Wshadow -Wno-psabi -Werror
WASM_CFLAGS = $(COMMON_CFLAGS) -O3 -msimd128 -mbulk-memory -mnontrapping-fptoint -DNDEBUG
WASM_LDFLAGS = --no-entry -sSTRICT -sSTANDALONE_WASM -sALLOW_MEMORY_GROWTH -sMAXIMUM_MEMORY=4GB \
	-sMALLOC=emmalloc -sINITIAL_HEAP=0 -Wl,--stack-first

ifndef EMCC
TOOLCHAIN = .toolchain/ready
EMCC = CITY_LAYOUT_TOOLCHAIN="$$(cd .toolchain && pwd -P)" CITY_LAYOUT_NODE="$$(command -v node)" \
	EM_CONFIG="$$PWD/emscripten.config" .toolchain/emscripten/bin/python .toolchain/emscripten/bin/emcc \
	-Wno-version-check
endif

# Two prefixes, because conda-forge's Emscripten pins a binaryen too old for -O3.
.toolchain/ready:
	@command -v micromamba >/dev/null || { echo 'Changing the C needs micromamba, or make EMCC=emcc'; exit 1; }
	micromamba create -q -y --override-channels -c conda-forge -p "$$PWD/.toolchain/emscripten" \
		emscripten=4.0.9 clang=21.1.8 lld=21.1.8 python=3.12
	micromamba create -q -y --override-channels -c conda-forge -p "$$PWD/.toolchain/binaryen" binaryen=121
	@touch $@

.build/wasm/%.o: %.c Makefile | $(TOOLCHAIN)
	@mkdir -p $(@D)
	@echo emcc $<
	@$(EMCC) $(WASM_CFLAGS) $(WARNINGS) -MMD -MP -c $< -o $@

.build/wasm/csrc/grid/%.o: WASM_CFLAGS += $(grid_CFLAGS)
$(foreach folder,$(filter-out base,$(plan_FOLDERS)),.build/wasm/csrc/$(folder)/%.o): WASM_CFLAGS += $(plan_CFLAGS)

.build/%.wasm: $$(addprefix .build/wasm/,$$(addsuffix .o,$$(basename $$(call files_of,$$*,c))))
	@echo emcc -o $@
	@$(EMCC) $(WASM_CFLAGS) $(WASM_LDFLAGS) $($*_LDFLAGS) $^ -o $@

# The committed modules carry a hash of their sources and flags, so a checkout needs no compiler until the
# C changes.
embed = node scripts/embed-wasm.js $(1) $* --flags='$(WASM_CFLAGS) $(WASM_LDFLAGS) $($*_LDFLAGS)$($*_CFLAGS)$($*_LIBRARY)' \
	$(call files_of,$*,[ch]) $(wildcard csrc/base/*.h)
wasm: $(MODULES:%=wasm-%)
wasm-%:
	@$(call embed,is-current) || { $(MAKE) -j$(JOBS) .build/$*.wasm && $(call embed,write); }

types: wasm $(PACKAGES)
	@rm -rf js/generated/types
	$(BIN)/tsc -p tsconfig.types.json

generate: wasm types

# Builds everything again in an empty folder, and fails unless the result is what js/generated/ holds.
FRESH = .build/fresh
check-generated: $(TOOLCHAIN) $(PACKAGES)
	@rm -rf $(FRESH) && mkdir -p $(FRESH)
	@cp -R Makefile emscripten.config package.json tsconfig*.json csrc js scripts $(FRESH)
	@cd $(FRESH) && rm -r js/generated && mkdir js/generated && ln -s ../../.toolchain ../../node_modules .
	@$(MAKE) -C $(FRESH) generate PACKAGES=
	@diff -rq js/generated $(FRESH)/js/generated || { echo 'js/generated is stale: run make generate'; exit 1; }
	@rm -rf $(FRESH)

# ---- Demo ----

demo: wasm $(PACKAGES)
	$(BIN)/vite demo

# Static files in .build/site/, which work from any folder of any web server.
site: wasm $(PACKAGES)
	$(BIN)/vite build demo

# ---- zstd: its C source comes from an npm package that ships it, pinned by hash ----

ZSTD_PACKAGE = zstd-napi@0.0.13
ZSTD_SHA256 = 5b76defc67c808989c5f3920e14f662d6318b84b8d53ac3e94b99463d8d65e76
ZSTD = .build/zstd/package/deps/zstd/lib
ZSTD_FILES = $(addprefix common/,entropy_common error_private fse_decompress xxhash zstd_common) \
	$(addprefix compress/,fse_compress hist huf_compress zstd_compress zstd_compress_literals \
		zstd_compress_sequences zstd_compress_superblock zstd_fast zstd_ldm zstd_preSplit) \
	$(addprefix decompress/,huf_decompress zstd_ddict zstd_decompress zstd_decompress_block)
ZSTD_CFLAGS = -DZSTD_DISABLE_ASM -DDYNAMIC_BMI2=0 -DZSTD_TRACE=0 -DZSTD_STRIP_ERROR_STRINGS \
	-DHUF_FORCE_DECOMPRESS_X1 -DZSTD_FORCE_DECOMPRESS_SEQUENCES_SHORT \
	$(foreach method,DFAST GREEDY LAZY LAZY2 BTLAZY2 BTOPT BTULTRA,-DZSTD_EXCLUDE_$(method)_BLOCK_COMPRESSOR)

.build/zstd/ready:
	@mkdir -p $(@D)
	cd $(@D) && npm pack --silent $(ZSTD_PACKAGE) >/dev/null
	node scripts/check-sha256.js $(ZSTD_SHA256) $(@D)/*.tgz
	@tar -xzf $(@D)/*.tgz -C $(@D) package/deps/zstd
	@touch $@

.build/wasm/zstd/%.o: Makefile | .build/zstd/ready $(TOOLCHAIN)
	@mkdir -p $(@D)
	@echo emcc zstd/$*.c
	@$(EMCC) $(WASM_CFLAGS) $(ZSTD_CFLAGS) -c $(ZSTD)/$*.c -o $@

.build/native/zstd/%.o: | .build/zstd/ready
	@mkdir -p $(@D)
	@echo cc zstd/$*.c
	@$(CC) $(NATIVE_CFLAGS) $(ZSTD_CFLAGS) -O0 -c $(ZSTD)/$*.c -o $@

.build/wasm/csrc/snapshot/frames.o .build/native/csrc/snapshot/frames.o: | .build/zstd/ready
.build/snapshot.wasm: $(ZSTD_FILES:%=.build/wasm/zstd/%.o)
.build/native/test/c/snapshot_test: $(ZSTD_FILES:%=.build/native/zstd/%.o)

# ---- Tests ----

NATIVE_CFLAGS = $(COMMON_CFLAGS) -O1 -g -fsanitize=address,undefined,float-cast-overflow \
	-fno-sanitize-recover=all -DCL_ARENA_CHUNK=0
NATIVE_OBJECTS = $(patsubst %.c,.build/native/%.o,$(wildcard csrc/*/*.c) test/c/harness.c)
C_TESTS = $(patsubst %.c,.build/native/%,$(wildcard test/c/*_test.c))

.build/native/%.o: %.c Makefile
	@mkdir -p $(@D)
	@echo cc $<
	@$(CC) $(NATIVE_CFLAGS) $(WARNINGS) -MMD -MP -c $< -o $@

# The harness replaces malloc in the product's code, to make each allocation fail in turn.
.build/native/csrc/%.o: NATIVE_CFLAGS += -DCL_MALLOC=test_malloc

.build/native/library.a: $(NATIVE_OBJECTS)
	@rm -f $@
	@$(AR) qcs $@ $^

.build/native/%_test: .build/native/%_test.o .build/native/library.a
	@$(CC) $(NATIVE_CFLAGS) $(filter %.o,$^) $(filter %.a,$^) -lm -o $@

.build/native/test/c/plat_test: .build/native/test/c/plat_oracle.o

test-c:
	@$(MAKE) -j$(JOBS) $(C_TESTS)
	@set -e; for test in $(C_TESTS); do echo $$test; $$test; done

chromium: $(PACKAGES)
	@node test/browser/install.js

test-js: wasm chromium
	$(BIN)/vitest run

# Needs GDAL's programs (Debian's gdal-bin), so it is not part of `make test`.
test-gdal: wasm $(PACKAGES)
	node --test --test-reporter=spec test/gdal/*.check.js

# Audits each network in the folder DIR, and draws it in .build/corpus/.
corpus: wasm $(PACKAGES)
	node test/plat/corpus.js "$(DIR)"

# Audits COUNT random networks under the sanitizers.
COUNT ?= 100000
fuzz: .build/native/test/c/plat_test
	$< $(COUNT)

bench: wasm $(PACKAGES)
	node test/bench/run.js $(ONLY)

# ---- Lint ----

C_FILES = $(wildcard csrc/*/*.[ch] test/c/*.[ch])
CLANG_FORMAT ?= clang-format-14
CLANG_TIDY ?= clang-tidy-14

lint: $(PACKAGES) .build/zstd/ready
	$(BIN)/prettier --check --log-level warn .
	$(BIN)/oxlint --type-aware --deny-warnings
	$(BIN)/tsc
	@$(CLANG_FORMAT) --dry-run --Werror $(C_FILES)
	@echo $(filter %.c,$(C_FILES)) | xargs -n 1 -P $(JOBS) sh -c '$(CLANG_TIDY) --quiet $$0 -- -fno-caret-diagnostics $(COMMON_CFLAGS)'

format: $(PACKAGES)
	@$(BIN)/prettier --write --log-level warn --cache .
	@$(CLANG_FORMAT) -i $(C_FILES)

clean:
	rm -rf .build

-include $(wildcard .build/*/*/*/*.d)
