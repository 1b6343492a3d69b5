/*
 * Starts an empty program at that byte address. `buffer`, of any alignment, will hold its
 * instructions, its code and its pools.
 */
void
$_asm_init(struct $_asm *code, void *buffer, size_t size, uint64_t address)
{
   memset(code, 0, sizeof(*code));
   code->code = NULL;
   code->buffer = (uint8_t *)buffer;
   /* Offsets have 32 bits. */
   code->capacity = size < INT32_MAX ? (uint32_t)size : INT32_MAX;
   code->origin = address;
   if (!buffer)
      $_impl_spoil(code, $$_IMPL_BUFFER_FULL);
}

/* An operand as a listing spells it. NULL and "" leave the operand out. */
struct $_asm_operand
$_asm_text(const char *text)
{
   const struct $_asm_operand empty = {"", false};

   return $_impl_extended(empty, $_impl_span_to_end(text));
}

/* A prefix and a decimal number: "r" and 40 are `r40`. */
struct $_asm_operand
$_asm_numbered(const char *prefix, uint64_t number)
{
   char digits[20];

   return $_impl_spelled(prefix, digits, $_impl_decimal(digits, number, 1));
}

/* The register that `$_register_name` has at that index. */
struct $_asm_operand
$_asm_register(unsigned index)
{
   const char *name = $_register_name(index);

   return name ? $_asm_text(name) : $_asm_numbered("register@", index);
}

/* A signed integer. */
struct $_asm_operand
$_asm_int(int64_t value)
{
   return $_asm_numbered(value < 0 ? "-" : "", $_impl_magnitude(value));
}

/* An unsigned integer. */
struct $_asm_operand
$_asm_uint(uint64_t value)
{
   return $_asm_numbered("", value);
}

/* A float, which takes the width that the instruction reads. */
struct $_asm_operand
$_asm_float(float value)
{
   char digits[32];
   uint32_t bits;

   memcpy(&bits, &value, sizeof(bits));
   /* The bits of a NaN would be another number at another width, so it is spelled as none. */
   if (bits << 1 > UINT32_C(0xff) << 24)
      return $_asm_text("NaN");
   return $_impl_spelled("", digits, $_impl_float(digits, bits, 8, 23));
}

/* The same for a double. */
struct $_asm_operand
$_asm_double(double value)
{
   char digits[32];
   uint64_t bits;

   memcpy(&bits, &value, sizeof(bits));
   if (bits << 1 > UINT64_C(0x7ff) << 53)
      return $_asm_text("NaN");
   return $_impl_spelled("", digits, $_impl_float(digits, bits, 11, 52));
}

/* The address of a label. */
struct $_asm_operand
$_asm_target(struct $_asm_label label)
{
   return $_asm_numbered($_impl_label_prefix, label.number);
}

/* An operand with one more modifier, as a listing spells it. Its dot may be left out. */
struct $_asm_operand
$_asm_with(struct $_asm_operand operand, const char *modifier)
{
   if (modifier && $_impl_is_word(modifier[0]) && modifier[0] != '_')
      operand = $_impl_extended(operand, $_impl_span_of(".", 1));
   return $_impl_extended(operand, $_impl_span_to_end(modifier));
}

/* An operand after a minus sign. */
struct $_asm_operand
$_asm_negated(struct $_asm_operand operand)
{
   if (!operand.text[0])
      return operand;
   /* One that was cut fills all its room, so this is cut too. */
   return $_impl_extended($_asm_text("-"), $_impl_span_to_end(operand.text));
}

/* A label that is yet to be bound. */
struct $_asm_label
$_asm_new_label(struct $_asm *code)
{
   struct $_asm_label label = {0};

   if (!$_impl_proceeds(code, code->stage != $$_IMPL_FINISHED))
      return label;
   if ($_impl_free_bytes(code) < 4) {
      $_impl_spoil(code, $$_IMPL_BUFFER_FULL);
      return label;
   }
   label.number = ++code->label_count;
   $_impl_set(code, $_impl_label_place(code, label.number), $$_IMPL_NOTHING);
   return label;
}

/* Binds a label to the word or bundle that is added next. */
void
$_asm_bind(struct $_asm *code, struct $_asm_label label)
{
   if (!$_impl_proceeds(code, code->stage == $$_IMPL_BETWEEN_ITEMS))
      return;
   if ($_impl_is_label(code, label.number) && $_impl_label_offset(code, label.number) == $$_IMPL_NOTHING)
      $_impl_set(code, $_impl_label_place(code, label.number), code->end);
   else
      $_impl_spoil(code, $$_IMPL_REBOUND);
}

/*
 * Adds an instruction that is a word of its own. The mnemonic may have modifiers, in any order, and
 * the operands are in the order of the text. If it has no encoding, the program stays as it was.
 */
const char *
$_asm_push(struct $_asm *code, const char *mnemonic, const struct $_asm_operand *operands, size_t count)
{
   if (!$_impl_proceeds(code, code->stage == $$_IMPL_BETWEEN_ITEMS))
      return code->message;
   $_impl_begin_item(code, $$_IMPL_NOTHING);
   if (!code->fault)
      $_impl_add_instruction(code, 0, mnemonic, operands, count);
   return $_impl_end_item(code);
}

/* Begins a bundle of that kind. `words`, or NULL, is its opening line without the first word. */
void
$_asm_begin(struct $_asm *code, enum $_record_kind kind, const char *words)
{
   /* Kinds and units are both in the order of the description's `code` line. */
   const uint32_t unit = (uint32_t)kind;
   struct $_impl_composed opening;

   if (!$_impl_proceeds(code, code->stage == $$_IMPL_BETWEEN_ITEMS))
      return;
   code->stage = $$_IMPL_IN_ITEM;
   if (unit >= $_impl_length($_impl_catalog().units) || !$_impl_nth_unit(unit).opening) {
      code->fault = $$_IMPL_NO_SUCH_PLACE;
      return;
   }

   $_impl_begin_line(&opening, $_impl_nth_unit(unit).opening);
   if (words && words[0]) {
      $_impl_write(&opening, $_impl_span_of(" ", 1));
      $_impl_write(&opening, $_impl_span_to_end(words));
   }
   $_impl_begin_item(code, unit);
   if (!code->fault)
      $_impl_add_line(code, $_impl_length($_impl_nth_unit(unit).lines), &opening);
}

/*
 * Adds an instruction to the bundle that is begun, in the next entry of that slot. The mnemonic may
 * have modifiers, in any order, and the operands are in the order of the text.
 */
void
$_asm_add(struct $_asm *code, enum $_slot slot, const char *mnemonic, const struct $_asm_operand *operands, size_t count)
{
   if (!$_impl_proceeds(code, code->stage == $$_IMPL_IN_ITEM) || code->fault)
      return;
   if ((size_t)slot >= sizeof($_impl_slots) / sizeof($_impl_slots[0]) ||
       $_impl_slots[slot].unit != $_impl_get_item(code, code->end).unit)
      code->fault = $$_IMPL_NO_SUCH_PLACE;
   else
      $_impl_add_instruction(code, $_impl_slots[slot].line, mnemonic, operands, count);
}

/* Adds the bundle to the program. If it has no encoding, the program stays as it was. */
const char *
$_asm_end(struct $_asm *code)
{
   if (!$_impl_proceeds(code, code->stage == $$_IMPL_IN_ITEM))
      return code->message;
   return $_impl_end_item(code);
}

/* Settles the labels, sizes and pools, and sets `code` and `size`. Nothing can be added after it. */
const char *
$_asm_finish(struct $_asm *code)
{
   if (!$_impl_proceeds(code, code->stage == $$_IMPL_BETWEEN_ITEMS))
      return code->message;
   if ($_impl_encode_all(code)) {
      code->has_mistake = true;
      return code->message;
   }
   code->stage = $$_IMPL_FINISHED;
   code->code = code->buffer + code->end;
   code->size = code->code_size;
   return NULL;
}

/* The byte address of a label. False unless the label is bound and the program is finished. */
bool
$_asm_address(const struct $_asm *code, struct $_asm_label label, uint64_t *address)
{
   if (code->stage != $$_IMPL_FINISHED || !$_impl_is_label(code, label.number) ||
       $_impl_label_offset(code, label.number) == $$_IMPL_NOTHING)
      return false;
   *address = code->origin + $_impl_label_offset(code, label.number);
   return true;
}

