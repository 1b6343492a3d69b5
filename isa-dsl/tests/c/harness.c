/*
 * Does what its standard input says with the header isa.h, and prints the results. The tests write that header and
 * glue.h, which has what depends on the description.
 *
 *   code ADDRESS SIZE BYTE...   gives the program's code
 *   pool POOL COUNT ENTRY...    gives a pool
 *   walk                        prints every record
 *   call FUNCTION COUNT ARG...  calls a function
 *
 * Numbers are in hex, and the entries of pools and the arguments are two numbers each: the high and the low half.
 */
#include "isa.h"

#include <inttypes.h>
#include <stdio.h>
#include <stdlib.h>

struct number {
   uint64_t lo, hi;
};

static struct isa_context context;
static char text[ISA_TEXT_SIZE];
static struct number args[256];

#define SHOW_UNSIGNED(x) printf(" %" PRIx64 ":%" PRIx64, (uint64_t)0, (uint64_t)(x))
#define SHOW_SIGNED(x) printf(" %" PRIx64 ":%" PRIx64, (x) < 0 ? UINT64_MAX : 0, (uint64_t)(x))
#define SHOW_WIDE(x) printf(" %" PRIx64 ":%" PRIx64, (x).hi, (x).lo)

/* Prints what packing a bundle gives, and what writing the last one of its kind over it does. */
#define REBUILD(type, pack, bundle, code)                                        \
   do {                                                                          \
      static struct type last;                                                   \
      uint8_t bytes[512];                                                        \
      size_t size = 0;                                                           \
      const char *error = pack;                                                  \
      show_bytes("packed", error, bytes, size);                                  \
      memcpy(bytes, code, (bundle).size);                                        \
      error = type##_repack(last.size ? &last : &(bundle), bytes, (bundle).size); \
      show_bytes("repacked", error, bytes, (bundle).size);                       \
      last = bundle;                                                             \
   } while (0)

static inline void
show_bytes(const char *label, const char *error, const uint8_t *bytes, size_t size)
{
   printf("%s %s", label, error ? "refused" : "");
   for (size_t i = 0; !error && i < size; i++)
      printf("%02x", bytes[i]);
   printf("\n");
}

static uint64_t
read_number(void)
{
   uint64_t number;

   if (scanf("%" SCNx64, &number) != 1)
      abort();
   return number;
}

static struct number
read_wide(void)
{
   struct number number;

   number.hi = read_number();
   number.lo = read_number();
   return number;
}

#include "glue.h"

#ifdef HAS_CODE
static void
show_accesses(const char *label, const struct isa_access *accesses, unsigned count, unsigned operand)
{
   for (unsigned i = 0; i < count; i++) {
      for (unsigned n = 0; accesses[i].operand == operand && n < accesses[i].count; n++)
         printf(" %s %s/%" PRIx32, label, isa_register_name(accesses[i].first + n), accesses[i].lanes);
   }
}

static void
show_op(const struct isa_op *op)
{
   struct isa_effects effects;
   char cut[4];

   isa_op_mnemonic(text, sizeof(text), op);
   printf("op %s[%u] %s: ", op->slot_name, (unsigned)op->context.index, text);
   const size_t length = isa_op_print(text, sizeof(text), op);
   if (length != strlen(text) || isa_op_print(NULL, 0, op) != length || isa_op_print(cut, sizeof(cut), op) != length)
      abort();
   if (strncmp(cut, text, 3) != 0 || strlen(cut) != (length < 3 ? length : 3))
      abort();

   isa_op_effects(&effects, op);
   printf("%s\nflow %d\n", text, (int)effects.flow);
   for (unsigned i = 0; i < effects.operand_count; i++) {
      const struct isa_operand *operand = &effects.operands[i];

      isa_op_print_operand(text, sizeof(text), operand, op);
      printf("operand %s %d %s", operand->name, (int)operand->role, operand->is_implicit ? "implicit" : text);
      if (operand->has_value)
         SHOW_WIDE(operand->value);
      show_accesses("reads", effects.reads, effects.read_count, i);
      show_accesses("writes", effects.writes, effects.write_count, i);
      printf("\n");
   }
}

static void
walk(void)
{
   struct isa_record record;
   struct isa_op op;

   for (size_t offset = 0; isa_decode(&record, &context, offset); offset += record.size) {
      printf("record %zu %zu ", offset, record.size);
      isa_record_print(text, sizeof(text), &record, &context);
      printf("%s%s%s\n", record.place ? record.place : "", record.place ? ": " : "", record.error ? record.error : text);
      for (isa_record_ops(&op, &record, &context); isa_op_next(&op);)
         show_op(&op);
      rebuild(&record, context.code + offset);
   }
}
#endif

int
main(void)
{
   /* A description without `code` has no other use for it. */
   (void)show_bytes;
   uint8_t *code = NULL;
   char command[8];

   context = isa_context_of(NULL, 0, 0);
   while (scanf("%7s", command) == 1) {
      if (strcmp(command, "code") == 0) {
         const uint64_t address = read_number(), size = read_number();

         /* Exactly its size, so that a sanitizer sees a read past the end. */
         free(code);
         code = (uint8_t *)malloc(size);
         for (size_t i = 0; i < size; i++)
            code[i] = (uint8_t)read_number();
         context = isa_context_of(code, size, address);
      } else if (strcmp(command, "walk") == 0) {
#ifdef HAS_CODE
         walk();
#endif
      } else {
         const uint64_t index = read_number(), count = read_number();

         for (size_t i = 0; i < count; i++)
            args[i] = read_wide();
         if (strcmp(command, "pool") == 0) {
            set_pool(index, count);
         } else {
            functions[index]();
            printf("\n");
         }
      }
   }
   free(code);
   return 0;
}
