/* The program builder as a compiler calls it, and as it should not. The bytes follow from the descriptions. */
#define TOY_BUILDER_IMPLEMENTATION
#include "toy.h"
/* A second time changes nothing. */
#include "toy.h"

#include <assert.h>
#include <stdlib.h>

#define SAME(a, b) assert(strcmp(a, b) == 0)
#define STARTS(a, b) assert(strncmp(a, b, strlen(b)) == 0)

static struct toy_asm code;
static uint8_t buffer[2048];

static struct toy_asm_operand
r(unsigned number)
{
   return toy_asm_numbered("r", number);
}

/* A word, a literal, and a bundle with a label. Gives the first error. */
static const char *
build(void *room, size_t size, struct toy_asm_label *label)
{
   const char *error;

   toy_asm_init(&code, room, size, 0x100);
   *label = toy_asm_new_label(&code);
   if ((error = toy_asm_push(&code, "add", TOY_ASM_OPERANDS(r(1), toy_asm_negated(toy_asm_uint(2))))) ||
       (error = toy_asm_push(&code, "load", TOY_ASM_OPERANDS(r(2), toy_asm_text(NULL), toy_asm_int(77)))))
      return error;
   toy_asm_bind(&code, *label);
   toy_asm_begin(&code, TOY_RECORD_PACKET, "stop");
   toy_asm_add(&code, TOY_SLOT_PACKET_BODY, "sub", TOY_ASM_OPERANDS(r(3), toy_asm_text("sp")));
   return (error = toy_asm_end(&code)) ? error : toy_asm_finish(&code);
}

static void
a_buffer_of_any_size_gives_the_program_or_says_that_it_is_full(void)
{
   static const uint8_t expected[] = {0xf1, 0x3f, 0x02, 0x40, 0x05, 0xf0, 0xf3, 0x20};
   struct toy_asm_label label;
   bool has_fitted = false;

   assert(build(NULL, 0, &label) && code.is_buffer_full);
   for (size_t size = 1; size < 700; size++) {
      void *room = memset(malloc(size), 0xa5, size);
      const char *error = build(room, size, &label);
      uint32_t literals[2] = {0, 9};
      uint64_t address = 0;

      if (error) {
         assert(code.is_buffer_full && !has_fitted && !code.code);
         assert(toy_asm_pool_literals(&code, literals, 2) == 0 && !toy_asm_address(&code, label, &address));
      } else {
         assert(code.size == sizeof(expected) && memcmp(code.code, expected, code.size) == 0);
         assert(toy_asm_pool_literals(&code, literals, 2) == 1 && literals[0] == 77 && literals[1] == 9);
         assert(toy_asm_address(&code, label, &address) && address == 0x104);
         has_fitted = true;
      }
      free(room);
   }
   assert(has_fitted);
}

static void
a_refusal_leaves_the_program_as_it_was(void)
{
   char name[2000] = {0};

   memset(name, 'r', sizeof(name) - 1);
   toy_asm_init(&code, buffer, sizeof(buffer), 0);
   assert(!toy_asm_push(&code, "add", TOY_ASM_OPERANDS(r(3), toy_asm_text("sp"))));

   SAME(toy_asm_push(&code, "add", TOY_ASM_OPERANDS(r(1), toy_asm_int(3))), "`3` cannot be encoded in `add r1, 3`");
   assert(code.error_index == 1 && !code.is_buffer_full);
   SAME(toy_asm_push(&code, "sub", TOY_ASM_OPERANDS(r(1))), "`sub r1` lacks an operand or a modifier");
   SAME(toy_asm_push(&code, "sub", TOY_ASM_OPERANDS(toy_asm_with(r(1), "neg"), r(2))),
        "unexpected `r1.neg` in `sub r1.neg, r2`");
   SAME(toy_asm_push(&code, "frob", NULL, 0), "no instruction here is written as `frob`");
   assert(toy_asm_push(&code, NULL, NULL, 0));
   STARTS(toy_asm_push(&code, name, NULL, 0), "this word or bundle is beyond the limits");
   STARTS(toy_asm_push(&code, "sub", TOY_ASM_OPERANDS(r(1), toy_asm_negated(toy_asm_text(name)))),
          "this word or bundle is beyond the limits");

   toy_asm_begin(&code, TOY_RECORD_PACKET, NULL);
   STARTS(toy_asm_end(&code), "no layout");
   toy_asm_begin(&code, TOY_RECORD_INSTRUCTION, NULL);
   STARTS(toy_asm_end(&code), "this kind of record is no bundle");
   toy_asm_begin(&code, TOY_RECORD_PACKET, NULL);
   toy_asm_add(&code, TOY_SLOT_INSTRUCTION, "sub", TOY_ASM_OPERANDS(r(1), r(2)));
   STARTS(toy_asm_end(&code), "this kind of record is no bundle, or has no such slot");

   assert(!toy_asm_finish(&code) && code.size == 2 && code.code[0] == 0xf3 && code.code[1] == 0x10);
}

static void
a_pool_can_be_full(void)
{
   static uint8_t large[8192];

   toy_asm_init(&code, large, sizeof(large), 0);
   for (unsigned value = 0; value < 17; value++)
      assert(!toy_asm_push(&code, "load", TOY_ASM_OPERANDS(r(0), toy_asm_uint(value))));
   SAME(toy_asm_finish(&code), "`16` needs one more entry in `literals`, which is full");
   assert(code.error_index == 16 && toy_asm_finish(&code) && !code.code);
}

static void
a_mistake_spoils_the_program(void)
{
   const struct toy_asm_label unmade = {0};
   struct toy_asm_label label;

   toy_asm_init(&code, buffer, sizeof(buffer), 0);
   label = toy_asm_new_label(&code);
   toy_asm_bind(&code, label);
   toy_asm_bind(&code, label);
   STARTS(toy_asm_push(&code, "sub", TOY_ASM_OPERANDS(r(1), r(2))), "a label is bound twice");
   STARTS(toy_asm_finish(&code), "a label is bound twice");

   toy_asm_init(&code, buffer, sizeof(buffer), 0);
   toy_asm_bind(&code, unmade);
   assert(toy_asm_finish(&code));

   toy_asm_init(&code, buffer, sizeof(buffer), 0);
   toy_asm_begin(&code, TOY_RECORD_PACKET, NULL);
   STARTS(toy_asm_finish(&code), "a call is out of order");

   toy_asm_init(&code, buffer, sizeof(buffer), 0);
   toy_asm_add(&code, TOY_SLOT_PACKET_BODY, "sub", TOY_ASM_OPERANDS(r(1), r(2)));
   STARTS(toy_asm_finish(&code), "a call is out of order");

   assert(!build(buffer, sizeof(buffer), &label));
   STARTS(toy_asm_push(&code, "sub", TOY_ASM_OPERANDS(r(1), r(2))), "a call is out of order");
}

int
main(void)
{
   a_buffer_of_any_size_gives_the_program_or_says_that_it_is_full();
   a_refusal_leaves_the_program_as_it_was();
   a_pool_can_be_full();
   a_mistake_spoils_the_program();
   return 0;
}
