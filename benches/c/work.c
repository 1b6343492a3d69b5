/* Does one kind of work with the generated headers. work.rs does the same, and c_cost.py compares the two. */
#include <stdio.h>
#include <stdlib.h>

#include "set.h"

static uint32_t descriptors[128];

static inline uint64_t
mix(uint64_t digest, uint64_t part)
{
   return digest * 9 + part;
}

/* Prints each record, and each instruction of a bundle. */
#define TEXT(set, has_bundles, setup)                                                       \
   size_t work_##set##_text(const uint8_t *code, size_t size, char *start, char *end)       \
   {                                                                                        \
      struct set##_context context = set##_context_of(code, size, 0);                       \
      struct set##_record record;                                                           \
      struct set##_op op;                                                                   \
      char *out = start;                                                                    \
                                                                                            \
      setup;                                                                                \
      for (size_t at = 0; set##_decode(&record, &context, at); at += record.size) {         \
         if (record.error)                                                                  \
            continue;                                                                       \
         out += set##_record_print(out, (size_t)(end - out), &record, &context);            \
         *out++ = '\n';                                                                     \
         if (!has_bundles)                                                                  \
            continue;                                                                       \
         for (set##_record_ops(&op, &record, &context); set##_op_next(&op); *out++ = '\n')  \
            out += set##_op_print(out, (size_t)(end - out), &op);                           \
      }                                                                                     \
      return (size_t)(out - start);                                                         \
   }

#if defined(PICA200)
TEXT(pica200, false, (context.descriptors = descriptors, context.descriptors_count = 128))

uint64_t
work_pica200_decode(const uint8_t *code, size_t size)
{
   uint64_t sum = 0;

   for (size_t at = 0; at + 4 <= size; at += 4) {
      uint32_t w;

      memcpy(&w, code + at, 4);
      switch (pica200_instruction_decode(w)) {
      case PICA200_INSTRUCTION_ADD: case PICA200_INSTRUCTION_DP3: case PICA200_INSTRUCTION_DP4:
      case PICA200_INSTRUCTION_MUL: case PICA200_INSTRUCTION_MAX: case PICA200_INSTRUCTION_MIN:
         sum = mix(mix(mix(sum, pica200_binary_desc(w)), pica200_binary_src1(w)), pica200_binary_src2(w));
         sum = mix(mix(sum, pica200_binary_index(w)), pica200_binary_dst(w));
         break;
      case PICA200_INSTRUCTION_MOV: case PICA200_INSTRUCTION_RCP: case PICA200_INSTRUCTION_RSQ:
         sum = mix(mix(sum, pica200_unary_desc(w)), pica200_unary_src1(w));
         sum = mix(mix(sum, pica200_unary_index(w)), pica200_unary_dst(w));
         break;
      case PICA200_INSTRUCTION_MAD:
         sum = mix(mix(mix(sum, pica200_mad_desc(w)), pica200_mad_src1(w)), pica200_mad_src2(w));
         sum = mix(mix(mix(sum, pica200_mad_src3(w)), pica200_mad_index(w)), pica200_mad_dst(w));
         break;
      case PICA200_INSTRUCTION_CALL:
         sum = mix(mix(sum, pica200_call_num(w)), pica200_call_dst(w));
         break;
      case PICA200_NO_INSTRUCTION:
         break;
      default:
         sum = mix(sum, 1);
      }
   }
   return sum;
}
#elif defined(VP1)
TEXT(vp1, false, (void)0)
#elif defined(VALHALL)
TEXT(valhall, false, (void)0)
#elif defined(RISCV)
TEXT(riscv, false, (void)0)

uint64_t
work_riscv_decode(const uint8_t *code, size_t size)
{
   const struct riscv_context context = riscv_context_of(code, size, 0);
   struct riscv_record record;
   uint64_t sum = 0;

   for (size_t at = 0; riscv_decode(&record, &context, at); at += record.size) {
      if (record.kind == RISCV_RECORD_INSTRUCTION)
         sum = mix(sum, riscv_instruction_to_opcode(record.as.instruction.row));
      else if (record.kind == RISCV_RECORD_COMPRESSED)
         sum = mix(sum, riscv_compressed_to_opcode(record.as.compressed.row));
   }
   return sum;
}
#elif defined(MIDGARD)
TEXT(midgard, true, (void)0)

#define MIX_SLOT(bundle, slot) sum = (bundle).has_##slot ? mix(sum, (bundle).slot) : sum

uint64_t
work_midgard_decode(const uint8_t *code, size_t size)
{
   const struct midgard_context context = midgard_context_of(code, size, 0);
   struct midgard_record record;
   uint64_t sum = 0;

   for (size_t at = 0; midgard_decode(&record, &context, at); at += record.size) {
      if (record.kind == MIDGARD_RECORD_ALU) {
         sum = mix(sum, record.as.alu.next);
         MIX_SLOT(record.as.alu, vmul);
         MIX_SLOT(record.as.alu, sadd);
         MIX_SLOT(record.as.alu, vadd);
         MIX_SLOT(record.as.alu, smul);
         MIX_SLOT(record.as.alu, lut);
         MIX_SLOT(record.as.alu, br);
         MIX_SLOT(record.as.alu, brx);
         for (unsigned i = 0; i < record.as.alu.constants_count; i++)
            sum = mix(sum, record.as.alu.constants[i]);
      } else if (record.kind == MIDGARD_RECORD_LOAD_STORE) {
         MIX_SLOT(record.as.load_store, first);
         MIX_SLOT(record.as.load_store, second);
      } else if (record.kind == MIDGARD_RECORD_TEXTURE && record.as.texture.has_word) {
         sum = mix(sum, record.as.texture.word.lo ^ record.as.texture.word.hi);
      }
   }
   return sum;
}
#elif defined(BIFROST)
TEXT(bifrost, true, (void)0)

uint64_t
work_bifrost_decode(const uint8_t *code, size_t size)
{
   struct bifrost_clause clause;
   uint64_t sum = 0;

   for (size_t at = 0; bifrost_clause_unpack(&clause, code + at, size - at); at += clause.size) {
      sum = mix(sum, clause.header);
      for (unsigned i = 0; i < clause.tuple_count; i++)
         sum = mix(sum, clause.tuple[i].lo ^ clause.tuple[i].hi);
      for (unsigned i = 0; i < clause.constants_count; i++)
         sum = mix(sum, clause.constants[i]);
      sum = clause.has_modifier ? mix(sum, clause.modifier) : sum;
   }
   return sum;
}
#endif

/* usage: work text|decode FILE */
int
main(int argc, char **argv)
{
   static uint8_t code[1 << 24];
   static char text[1 << 28];
   FILE *file = argc == 3 ? fopen(argv[2], "rb") : NULL;
   const size_t size = file ? fread(code, 1, sizeof(code), file) : 0;
   /* Through a pointer that the compiler cannot see through, so that callgrind finds the call. */
   size_t (*volatile print)(const uint8_t *, size_t, char *, char *) = WORK_TEXT;

   for (uint32_t i = 0; i < 128; i++)
      descriptors[i] = i * 0x9e3779b9;
   if (size == 0)
      return 1;
#ifdef WORK_DECODE
   uint64_t (*volatile decode)(const uint8_t *, size_t) = WORK_DECODE;

   if (strcmp(argv[1], "decode") == 0)
      return printf("%llu\n", (unsigned long long)decode(code, size)) < 0;
#endif
   return fwrite(text, print(code, size, text, text + sizeof(text)), 1, stdout) != 1;
}
