/* Results that are worked out by hand from the descriptions. Several headers go into one file. */
#include "filling.h"
#include "prose.h"
#include "stream.h"
#include "toy.h"

#include <assert.h>

#define SAME(a, b) assert(strcmp(a, b) == 0)

static void
words(void)
{
   uint16_t word = 0;
   char text[TOY_TEXT_SIZE];

   assert(toy_instruction_decode(0x12f3) == TOY_INSTRUCTION_ADD);
   assert(toy_binary_dst(0x12f3) == 3 && toy_binary_src(0x12f3) == TOY_REG_STACK);
   assert(toy_instruction_decode(0x9abc) == TOY_NO_INSTRUCTION && !toy_instruction_name(TOY_NO_INSTRUCTION));
   SAME(toy_instruction_name(TOY_INSTRUCTION_ADD_IMM), "add/imm");
   SAME(toy_instruction_mnemonic(TOY_INSTRUCTION_ADD_IMM), "add");
   assert(toy_instruction_to_opcode(TOY_INSTRUCTION_ADD_IMM) == TOY_INSTRUCTION_OPCODE_ADD);

   assert(!toy_instruction_make_add_imm(&word, 1, -2) && word == 0x3ff1);
   SAME(toy_instruction_make_add_imm(&word, 1, 3), "`value` takes -256 to 254, in steps of 2");
   SAME(toy_instruction_make_add(&word, 256, 0), "`dst` takes 0 to 15");
   assert(word == 0x3ff1);

   uint8_t reg = 0;
   assert(!toy_reg_make_general(&reg, 7) && reg == 7 && toy_reg_index(7) == 7 && toy_reg_index(15) == 0);
   SAME(toy_reg_make_general(&reg, 15), "`general` takes 0 to 14");

   struct toy_pair_values values;
   memset(&values, 0, sizeof(values));
   values.low = toy_want_value(58);
   values.high = toy_want_value(60);
   assert(!toy_pair_build(&word, &values) && word == 0x065);
   toy_pair_print(text, sizeof(text), word);
   SAME(text, "r58, r60");
   values.a = toy_want_value(4);
   SAME(toy_pair_build(&word, &values), "`Pair` has no encoding for these values");
}

static void
bundles(void)
{
   static const uint8_t expected[] = {0x07, 0xf0, 0xff, 0x10, 0xbc, 0x9a};
   struct toy_packet packet;
   uint8_t bytes[16];
   size_t size = 0;

   toy_packet_init(&packet);
   SAME(toy_packet_pack(&packet, bytes, sizeof(bytes), &size), "no layout of `Packet` carries this set of slots");
   packet.stop = 1;
   packet.body[packet.body_count++] = 0x10ff;
   packet.body[packet.body_count++] = 0x9abc;
   SAME(toy_packet_pack(&packet, bytes, 5, &size), "the buffer is too small");
   assert(!toy_packet_pack(&packet, bytes, 6, &size) && size == 6 && memcmp(bytes, expected, 6) == 0);
   packet.stop = 2;
   SAME(toy_packet_pack(&packet, bytes, 6, &size), "`stop` takes 0 to 1");
   packet.body_count = 3;
   SAME(toy_packet_pack(&packet, bytes, 6, &size), "`body` has room for 2 entries");

   /* The second entry of the pool takes its default, 0x40 + i + len(steps). */
   static const uint8_t filled[] = {0xf8, 0x12, 0x56, 0x78, 0x05, 0x34, 0x09, 0x43};
   struct stream_group group;

   stream_group_init(&group);
   group.steps[group.steps_count++] = 0x1234;
   group.steps[group.steps_count++] = 0x5678;
   group.mode = 5;
   group.extra[group.extra_count++] = 9;
   assert(!stream_group_pack(&group, bytes, sizeof(bytes), &size) && size == 8 && memcmp(bytes, filled, 8) == 0);
}

static void
defaults(void)
{
   static const uint8_t code[] = {0, 0, 0, 0, 0x42};
   const struct filling_context context = filling_context_of(code, sizeof(code), 0);
   struct filling_linked linked;
   struct filling_pooled pooled;
   uint8_t bytes[16];
   size_t size = 0;

   filling_linked_init(&linked);
   linked.calls[linked.calls_count++] = 0x0080;
   assert(!filling_linked_pack(&linked, bytes, sizeof(bytes), &size, NULL) && size == 4);
   assert(memcmp(bytes, "\x14\xff\x80\x00", 4) == 0);
   assert(!filling_linked_pack(&linked, bytes, sizeof(bytes), &size, &context) && size == 4);
   assert(memcmp(bytes, "\x14\x42\x80\x00", 4) == 0);
   linked.has_tail = true;
   linked.tail = 7;
   assert(!filling_linked_pack(&linked, bytes, sizeof(bytes), &size, NULL) && bytes[1] == 7);

   filling_pooled_init(&pooled);
   pooled.literals[pooled.literals_count++] = 8;
   assert(!filling_pooled_pack(&pooled, bytes, sizeof(bytes), &size) && memcmp(bytes, "\x20\x00\x08\x00", 4) == 0);
   pooled.jump = 1;
   assert(!filling_pooled_pack(&pooled, bytes, sizeof(bytes), &size) && memcmp(bytes, "\x20\x01\x08\x00", 4) == 0);
}

static void
prose(void)
{
   char text[PROSE_TEXT_SIZE];
   uint8_t word = 0;

   assert(!prose_switch_make_for(&word, 1, 1) && word == 0x11 && prose_class_int(word) == 1);
   prose_switch_print(text, sizeof(text), word);
   SAME(text, "for \?\?/ $1 /* 0 */ \"\\1 \xc3\xa9" "7");
}

int
main(void)
{
   words();
   bundles();
   defaults();
   prose();
   return 0;
}
