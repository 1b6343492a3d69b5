/* Where a program stands between calls. */
enum {
   $$_IMPL_BETWEEN_ITEMS,
   $$_IMPL_IN_ITEM,
   $$_IMPL_FINISHED
};

/* Keeps a mistake that the caller cannot mend. Every later call that can refuse gives the first. */
static inline void
$_impl_spoil(struct $_asm *code, enum $_impl_fault fault)
{
   if (!code->has_mistake)
      $_impl_report(code, fault, code->count);
   code->has_mistake = true;
}

/* Whether a call can go on, given whether it comes at the right stage. */
static inline bool
$_impl_proceeds(struct $_asm *code, bool is_in_order)
{
   if (!is_in_order)
      $_impl_spoil(code, $$_IMPL_OUT_OF_ORDER);
   return !code->has_mistake;
}

/* Adds a line to the item that is being written. Its first fault waits for the end of the item. */
static inline void
$_impl_add_line(struct $_asm *code, uint32_t line, const struct $_impl_composed *composed)
{
   const struct $_impl_stored stored = {line, composed->rule_count, (uint16_t)strlen(composed->text)};

   if (composed->is_cut)
      code->fault = $$_IMPL_TOO_LARGE;
   else if (!$_impl_keep(code, &stored, sizeof(stored)) ||
            !$_impl_keep(code, composed->rules, stored.rule_count * sizeof(composed->rules[0])) ||
            !$_impl_keep(code, composed->text, stored.length + 1u))
      code->fault = $$_IMPL_BUFFER_FULL;
}

/* Begins the bundle of that unit, or a word. */
static inline void
$_impl_begin_item(struct $_asm *code, uint32_t unit)
{
   struct $_impl_item item;

   memset(&item, 0, sizeof(item));
   item.room = unit == $$_IMPL_NOTHING ? $_impl_catalog().word_size : $_impl_nth_unit(unit).size;
   item.index = code->count;
   item.unit = unit;
   item.offset = code->code_size;
   item.reach = UINT32_MAX;
   item.sight_count = $$_IMPL_NOTHING;

   if (sizeof(item) + item.room > $_impl_free_bytes(code)) {
      code->fault = $$_IMPL_BUFFER_FULL;
      return;
   }
   $_impl_keep(code, &item, sizeof(item));
   code->open_end += item.room;
}

/* Adds an instruction to the item that is being written, as the next at that line of its unit. */
static inline void
$_impl_add_instruction(struct $_asm *code, uint32_t line, const char *mnemonic,
                       const struct $_asm_operand *operands, size_t count)
{
   struct $_impl_item item = $_impl_get_item(code, code->end);
   struct $_impl_composer c;
   uint32_t first = item.unit == $$_IMPL_NOTHING ? 0 : item.unit;

   while (item.unit == $$_IMPL_NOTHING && $_impl_nth_unit(first).opening)
      first++;
   memset(&c, 0, sizeof(c));
   c.code = code;
   c.unit = item.unit;
   c.line = line;
   c.place = $_impl_nth_line(first, line);
   c.mnemonic = $_impl_span_to_end(mnemonic);
   c.operands = operands;
   c.count = count;

   const uint32_t least = $_impl_compose(&c);

   item.least = item.unit == $$_IMPL_NOTHING ? least : 0;
   $_impl_set_item(code, code->end, &item);
   for (size_t i = 0; i < count; i++)
      c.best.is_cut |= operands[i].is_cut;
   $_impl_add_line(code, line, &c.best);
}

/* Adds the item if a draft of it can be encoded. What depends on a label is judged at the end. */
static inline const char *
$_impl_add_item(struct $_asm *code)
{
   struct $_impl_item item = $_impl_get_item(code, code->end);
   struct $_impl_job job;

   item.length = code->open_end - code->end;
   $_impl_set_item(code, code->end, &item);
   $_impl_solve_item(&job, code, code->end, $$_IMPL_DRAFT, 0);
   if (!job.is_solved && !job.reads_label) {
      $_impl_explain(code, code->end, $$_IMPL_DRAFT);
      return code->message;
   }

   /* Entries of the program's pools are given out in the order of the lines, by a later pass. */
   if (job.is_solved && job.sight_count == 0 && $_impl_length($_impl_catalog().pools) == 0) {
      item.sight_count = 0;
      $_impl_set_item(code, code->end, &item);
   }

   const uint32_t size = job.is_solved ? job.size : job.smallest;

   $_impl_set_bytes(code, code->end, job.bytes, size);
   code->code_size += size;
   code->end = code->open_end;
   code->count++;
   return NULL;
}

/* Ends the item that is being written. One that is refused leaves the program as it was. */
static inline const char *
$_impl_end_item(struct $_asm *code)
{
   const enum $_impl_fault fault = (enum $_impl_fault)code->fault;
   const char *error = fault ? $_impl_report(code, fault, code->count) : $_impl_add_item(code);

   code->open_end = code->end;
   code->fault = $$_IMPL_NO_FAULT;
   code->stage = $$_IMPL_BETWEEN_ITEMS;
   return error;
}

/* Adds to the text of an operand. */
static inline struct $_asm_operand
$_impl_extended(struct $_asm_operand operand, struct $_impl_span more)
{
   operand.is_cut |= !$_impl_append(operand.text, sizeof(operand.text), more);
   return operand;
}

/* The operand that is `prefix`, and then the characters from `start` to `end`. */
static inline struct $_asm_operand
$_impl_spelled(const char *prefix, const char *start, const char *end)
{
   return $_impl_extended($_asm_text(prefix), $_impl_span_of(start, (size_t)(end - start)));
}

