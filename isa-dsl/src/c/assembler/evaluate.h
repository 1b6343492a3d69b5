/* Reads terms while only some bits are settled, and gives free bits their defaults. */

/*
 * At least what is settled of the bits `need` of `term`. With `force`, all of them are: free bits
 * that it reads take their defaults, for good.
 */
static struct $_impl_bits $_impl_read(struct $_impl_search *s, uint32_t term, struct $_u128 need,
                                      bool force);

/* The whole value of `term` or none, if that is settled. */
static inline struct $_impl_bits
$_impl_evaluate(struct $_impl_search *s, uint32_t term, bool force)
{
   return $_impl_if_settled($_impl_read(s, term, $_impl_all, force));
}

/* The cell of a column in the row that is known. */
static inline uint32_t
$_impl_picked(uint32_t column, struct $_impl_bits row)
{
   return $_impl_nth($_impl_b(column), (uint32_t)row.value.lo);
}

/* If `term` is only bits of an entry, gives that entry and moves `*bits` to where they lie in it. */
static uint32_t
$_impl_locate(struct $_impl_search *s, uint32_t term, struct $_impl_bits *bits)
{
   const uint32_t a = $_impl_a(term), b = $_impl_b(term);
   struct $_impl_bits index;

   switch ($_impl_operation(term)) {
   case $$_IMPL_OPERATION_FIELD:
      *bits = $_impl_bits_up($_impl_within(*bits, $_impl_range(term)), $_impl_run_low(b));
      return a;
   case $$_IMPL_OPERATION_ENTRY:
      index = $_impl_evaluate(s, b, false);
      if (index.state != $$_IMPL_SOME || !$_impl_is_below(index.value, $_impl_nth_store(a).count))
         return 0;
      *bits = $_impl_within(*bits, $_impl_range(term));
      return $_impl_cell(a, (uint32_t)index.value.lo);
   case $$_IMPL_OPERATION_GATHER:
      *bits = $_impl_scatter_bits(b, *bits);
      return $_impl_locate(s, a, bits);
   case $$_IMPL_OPERATION_PICK:
      index = $_impl_evaluate(s, a, false);
      return index.state == $$_IMPL_SOME ? $_impl_locate(s, $_impl_picked(term, index), bits) : 0;
   default:
      return 0;
   }
}

/* Adds a `default` line, and says whether its target is only bits of an entry. */
static inline bool
$_impl_add_default(struct $_impl_search *s, uint32_t target, uint32_t value)
{
   const bool is_gathered = $_impl_operation(target) == $$_IMPL_OPERATION_GATHER;
   const uint32_t word = is_gathered ? $_impl_a(target) : target;
   const uint32_t cell = $_impl_operation(word) == $$_IMPL_OPERATION_FIELD ? $_impl_a(word) : 0;
   const struct $_impl_default line = {target, value, cell, false};

   if ($_impl_has_room(s, s->now.defaults, $$_IMPL_TASKS))
      s->defaults[s->now.defaults++] = line;
   return cell || $_impl_operation(word) == $$_IMPL_OPERATION_ENTRY;
}

static inline struct $_u128
$_impl_unsettled(const struct $_impl_search *s, uint32_t cell, struct $_u128 need)
{
   return $_impl_without(need, $_impl_settled_cell(s, cell).mask);
}

/* Gives those of the bits `need` of an entry that are free their defaults. */
static void
$_impl_fill(struct $_impl_search *s, uint32_t cell, struct $_u128 need)
{
   const uint32_t count = s->now.defaults;
   const uint32_t of_texts = count - $_impl_min($_impl_length(s->shape.defaults) / 2, count);

   /* Those of texts come before those of slots, and the outermost, which was added last, first. */
   for (uint32_t i = 0; i < count; i++) {
      struct $_impl_default *line = &s->defaults[i < of_texts ? count - 1 - i : i - of_texts];

      if ((line->cell && line->cell != cell) || line->is_busy)
         continue;

      struct $_impl_bits bits = $_impl_exactly(0);
      if ($_impl_locate(s, line->target, &bits) != cell ||
          !$_impl_overlaps(bits.mask, $_impl_unsettled(s, cell, need)))
         continue;

      line->is_busy = true;
      bits = $_impl_evaluate(s, line->value, true);
      line->is_busy = false;
      if (bits.state == $$_IMPL_SOME && $_impl_locate(s, line->target, &bits)) {
         bits = $_impl_within(bits, $_impl_unsettled(s, cell, need));
         $_impl_add_fact(s, cell, $_impl_meet($_impl_settled_cell(s, cell), bits));
         s->has_used_default = true;
      }
   }
   if (!$_impl_is_zero($_impl_unsettled(s, cell, need)))
      $_impl_add_fact(s, cell, $_impl_meet($_impl_settled_cell(s, cell), $_impl_some(need, $_impl_zero)));
}

/* What is settled of the bits `need` of an entry. Those above its width are not among them. */
static struct $_impl_bits
$_impl_read_cell(struct $_impl_search *s, uint32_t cell, struct $_u128 need, bool force)
{
   const uint32_t store = $_impl_store_of(cell), index = $_impl_index_of(cell);

   if (index >= $_impl_room(s, store))
      return $_impl_none;

   struct $_impl_bits bits = $_impl_settled_cell(s, cell);
   if (bits.state == $$_IMPL_NONE ||
       ($_impl_is_optional(s, cell) && (!force || index >= $_impl_carried(s, store))))
      return force ? $_impl_none : $_impl_unsure;

   if (force && !$_impl_covers(bits.mask, need)) {
      $_impl_fill(s, cell, need);
      bits = $_impl_settled_cell(s, cell);
   }
   $_impl_rest_on(s, $_impl_latest(s, cell), need);
   return bits;
}

static struct $_impl_bits
$_impl_read_entry(struct $_impl_search *s, uint32_t term, struct $_u128 need, bool force)
{
   const uint32_t a = $_impl_a(term), b = $_impl_b(term);
   const struct $_u128 range = $_impl_ones($_impl_nth_store(a).width);
   const struct $_impl_bits index = $_impl_evaluate(s, b, force);

   if (index.state == $$_IMPL_UNSURE) {
      $_impl_rest_on(s, $_impl_latest(s, term), need);
      return $_impl_unsigned($_impl_asked(s, term), range);
   }
   if (index.state == $$_IMPL_NONE || !$_impl_is_below(index.value, $_impl_room(s, a)))
      return $_impl_none;

   const uint32_t cell = $_impl_cell(a, (uint32_t)index.value.lo);
   return $_impl_unsigned($_impl_read_cell(s, cell, $_impl_and(need, range), force), range);
}

static inline struct $_impl_bits
$_impl_read_code(struct $_impl_search *s, struct $_u128 address)
{
   const struct $_u128 offset = $_impl_subtract(address, $_u128_of(s->job->code->origin, 0));
   uint64_t value = 0;

   if (s->job->purpose == $$_IMPL_DRAFT || !$_impl_is_below(offset, UINT64_C(1) << 32))
      return $_impl_none;
   $_impl_see(s->job, $$_IMPL_SEES_CODE, (uint32_t)offset.lo);
   return $_impl_code_from(s->job->code, (uint32_t)offset.lo, &value) ? $_impl_exactly(value) : $_impl_none;
}

static struct $_impl_bits
$_impl_read_join(struct $_impl_search *s, uint32_t term, struct $_u128 need, bool force)
{
   const uint32_t parts = $_impl_b(term);
   struct $_impl_bits joined = $_impl_any;
   bool is_unsure = false;

   for (uint32_t i = 0, shift = 0; i < $_impl_length(parts); i += 2) {
      const uint32_t width = $_impl_nth(parts, i + 1);
      const struct $_u128 range = $_impl_ones(width);

      if (width == 0)
         continue;

      const struct $_u128 own = $_impl_and($_impl_shift_down(need, shift), range);
      const struct $_impl_bits part = $_impl_read(s, $_impl_nth(parts, i), own, force);

      if (part.state == $$_IMPL_NONE)
         return part;
      is_unsure |= part.state == $$_IMPL_UNSURE;
      joined = $_impl_meet(joined, $_impl_bits_up($_impl_within(part, range), shift));
      shift += width;
   }
   return is_unsure ? $_impl_unsure : $_impl_unsigned(joined, $_impl_range(term));
}

static struct $_impl_bits
$_impl_read_binary(struct $_impl_search *s, uint32_t term, bool force)
{
   const uint32_t a = $_impl_a(term), b = $_impl_b(term);
   const uint32_t code = $_impl_binary_of(term).operator_;

   if (code == $$_IMPL_OPERATOR_BIT_AND && $_impl_operation(b) == $$_IMPL_OPERATION_CONST &&
       $_impl_is_zero($_impl_number_at($_impl_a(b))))
      return $_impl_exactly(0);

   const struct $_impl_bits left = $_impl_evaluate(s, a, force);
   if (left.state != $$_IMPL_SOME)
      return left;
   if (code == ($_impl_is_zero(left.value) ? $$_IMPL_OPERATOR_AND : $$_IMPL_OPERATOR_OR))
      return $_impl_exactly(code == $$_IMPL_OPERATOR_OR);

   const struct $_impl_bits right = $_impl_evaluate(s, b, force);
   return right.state == $$_IMPL_SOME ? $_impl_apply(code, left.value, right.value) : right;
}

/* What is settled of the bits of its key that the table of `row` tests. */
static inline struct $_impl_bits
$_impl_read_key(struct $_impl_search *s, uint32_t row, bool force)
{
   return $_impl_read(s, $_impl_a(row), $_impl_number_at($_impl_table_of(row).tested), force);
}

/* The row that decoding takes, or that it takes none, if that is settled. */
static struct $_impl_bits
$_impl_decode_row(struct $_impl_search *s, uint32_t row, bool force)
{
   const struct $_impl_bits known = $_impl_read_key(s, row, force);

   if (known.state != $$_IMPL_SOME)
      return known;
   for (uint32_t index = 0; index < $_impl_table_of(row).rows; index++) {
      const struct $_impl_pattern pattern = $_impl_pattern_of(row, index);

      if (pattern.mode == $$_IMPL_PATTERN_ALSO || $_impl_differ($_impl_bits_at(pattern.common), known))
         continue;

      uint32_t key = $_impl_next_key(pattern.keys, 0, known);
      if (key == $$_IMPL_NOTHING)
         continue;
      while (!$_impl_covers(known.mask, $_impl_bits_at($_impl_nth(pattern.keys, key)).mask)) {
         key = $_impl_next_key(pattern.keys, key + 1, known);
         if (key == $$_IMPL_NOTHING)
            return $_impl_unsure;
      }

      const uint32_t guard = $_impl_guard_of(row, index);
      const struct $_impl_bits holds =
         guard ? $_impl_evaluate(s, $_impl_guard_at(guard).term, force) : $_impl_exactly(1);

      if (holds.state == $$_IMPL_UNSURE)
         return holds;
      if (!$_impl_is_zero(holds.value))
         return $_impl_exactly(index);
   }
   return $_impl_none;
}

/* As `read`, leaving aside what is asked of `term` itself. */
static struct $_impl_bits
$_impl_compute(struct $_impl_search *s, uint32_t term, struct $_u128 need, bool force)
{
   const uint32_t a = $_impl_a(term), b = $_impl_b(term);
   const struct $_u128 range = $_impl_range(term);
   struct $_impl_bits known;

   switch ($_impl_operation(term)) {
   case $$_IMPL_OPERATION_CONST:
      return $_impl_whole($_impl_number_at(a));
   case $$_IMPL_OPERATION_FIELD:
      need = $_impl_shift_left($_impl_and(need, range), $_impl_run_low(b));
      known = $_impl_read_cell(s, a, need, force);
      return $_impl_unsigned($_impl_bits_down(known, $_impl_run_low(b)), range);
   case $$_IMPL_OPERATION_ENTRY:
      return $_impl_read_entry(s, term, need, force);
   case $$_IMPL_OPERATION_GATHER:
      known = $_impl_read(s, a, $_impl_scatter(b, need), force);
      known.mask = $_impl_gather(b, known.mask);
      known.value = $_impl_gather(b, known.value);
      return $_impl_unsigned(known, range);
   case $$_IMPL_OPERATION_HERE:
      s->has_read_place = true;
      return $_impl_exactly($_impl_here(s));
   case $$_IMPL_OPERATION_END:
      s->has_read_place = s->attempt.has_read_size = true;
      return $_impl_exactly($_impl_end(s));
   case $$_IMPL_OPERATION_LEN:
      return force ? $_impl_exactly($_impl_carried(s, a)) : $_impl_any;
   case $$_IMPL_OPERATION_CODE:
      s->has_read_place = true;
      if ($_impl_operation(a) == $$_IMPL_OPERATION_END)
         known = $_impl_compute(s, a, $_impl_all, force);
      else
         known = $_impl_evaluate(s, a, force);
      return known.state == $$_IMPL_SOME ? $_impl_read_code(s, known.value) : known;
   case $$_IMPL_OPERATION_SIGNED:
      known = $_impl_read(s, a, $_impl_all, force);
      if ($_impl_is_whole(known))
         return $_impl_whole($_impl_sign_extend_wide(known.value, b));
      return $_impl_within(known, $_impl_ones(b));
   case $$_IMPL_OPERATION_JOIN:
      return $_impl_read_join(s, term, need, force);
   case $$_IMPL_OPERATION_MAYBE: {
      const struct $_u128 low = $_impl_shift_down(range, 1), flag = $_impl_xor(range, low);

      known = $_impl_read(s, a, $_impl_and(need, low), force);
      if (known.state == $$_IMPL_NONE)
         return $_impl_exactly(0);
      if (known.state == $$_IMPL_UNSURE)
         return $_impl_unsigned($_impl_any, range);
      return $_impl_unsigned($_impl_meet(known, $_impl_some(flag, flag)), range);
   }
   case $$_IMPL_OPERATION_FIT:
      known = $_impl_evaluate(s, a, force);
      return known.state == $$_IMPL_SOME && !$_impl_can_be(term, known.value) ? $_impl_none : known;
   case $$_IMPL_OPERATION_BINARY:
      return $_impl_read_binary(s, term, force);
   case $$_IMPL_OPERATION_OR:
      known = $_impl_read(s, a, need, force);
      return known.state == $$_IMPL_NONE ? $_impl_read(s, b, need, force) : known;
   case $$_IMPL_OPERATION_ROW:
      /* Until a row is chosen, an `also` row may still be. */
      if (!force && $_impl_table_of(term).has_also)
         return $_impl_unsure;
      return $_impl_decode_row(s, term, force);
   case $$_IMPL_OPERATION_PICK:
      known = $_impl_evaluate(s, a, force);
      return known.state == $$_IMPL_SOME ? $_impl_read(s, $_impl_picked(term, known), need, force) : known;
   default:
      return $_impl_none;
   }
}

static struct $_impl_bits
$_impl_read(struct $_impl_search *s, uint32_t term, struct $_u128 need, bool force)
{
   switch ($_impl_operation(term)) {
   case $$_IMPL_OPERATION_CONST:
   case $$_IMPL_OPERATION_FIELD:
   case $$_IMPL_OPERATION_NONE:
   case $$_IMPL_OPERATION_ENTRY:
   case $$_IMPL_OPERATION_GATHER:
      return $_impl_compute(s, term, need, force);
   }

   /* What is asked of a term will be made true, so it counts as its value. */
   const uint32_t latest = $_impl_latest(s, term);
   const struct $_impl_bits asked = s->facts[latest].bits;

   if ($_impl_if_settled(asked).state != $$_IMPL_UNSURE) {
      $_impl_rest_on(s, latest, $_impl_all);
      return asked;
   }

   const struct $_impl_bits known = $_impl_compute(s, term, need, force);

   if (known.state != $$_IMPL_UNSURE)
      return known;
   if (!latest)
      return $_impl_has_flag(term, $$_IMPL_NODE_FALLIBLE) ? known : $_impl_any;
   $_impl_rest_on(s, latest, $_impl_zero);
   $_impl_rest_on(s, latest, need);
   return asked;
}

/* The bits that a term reads and nothing has settled, by cell. */
struct $_impl_free {
   /* How many bits; nothing if there were too many cells to keep. */
   uint32_t width;
   /* How many operations have been looked into. */
   uint32_t visits;
   uint32_t count, cells[$$_IMPL_FREE_CELLS];
   struct $_u128 masks[$$_IMPL_FREE_CELLS];
};

static void
$_impl_add_free_cell(struct $_impl_free *bits, uint32_t cell, struct $_u128 mask)
{
   uint32_t at = 0;

   while (at < bits->count && bits->cells[at] != cell)
      at++;
   if (at == $$_IMPL_FREE_CELLS || bits->width == $$_IMPL_NOTHING) {
      bits->width = $$_IMPL_NOTHING;
      return;
   }
   bits->count = $_impl_max(bits->count, at + 1);
   bits->width += $_impl_count_ones($_impl_without(mask, bits->masks[at]));
   bits->cells[at] = cell;
   bits->masks[at] = $_impl_or(bits->masks[at], mask);
}

/* Operand `index` of `term`; 0 past the last. */
static uint32_t
$_impl_nth_operand(uint32_t term, uint32_t index)
{
   const uint32_t a = $_impl_a(term), b = $_impl_b(term);
   const uint32_t guards = term + $$_IMPL_NODE_WORDS, guard = (index - 1) * $$_IMPL_GUARD_WORDS;

   switch ($_impl_operation(term)) {
   case $$_IMPL_OPERATION_ENTRY:
      return index == 0 ? b : 0;
   case $$_IMPL_OPERATION_GATHER:
   case $$_IMPL_OPERATION_SIGNED:
   case $$_IMPL_OPERATION_MAYBE:
   case $$_IMPL_OPERATION_FIT:
   case $$_IMPL_OPERATION_CODE:
      return index == 0 ? a : 0;
   case $$_IMPL_OPERATION_JOIN:
      return 2 * index < $_impl_length(b) ? $_impl_nth(b, 2 * index) : 0;
   case $$_IMPL_OPERATION_BINARY:
   case $$_IMPL_OPERATION_OR:
      return index == 0 ? a : index == 1 ? b : 0;
   case $$_IMPL_OPERATION_ROW:
      if (index == 0)
         return a;
      return guard < $_impl_length(guards) ? $_impl_guard_at(guards + 1 + guard).term : 0;
   case $$_IMPL_OPERATION_PICK:
      return index == 0 ? a : index <= $_impl_length(b) ? $_impl_nth(b, index - 1) : 0;
   default:
      return 0;
   }
}

/* Adds the free bits that the bits `need` of `term` depend on. */
static void
$_impl_add_free(struct $_impl_search *s, uint32_t term, struct $_u128 need, struct $_impl_free *bits)
{
   const uint32_t a = $_impl_a(term), b = $_impl_b(term);
   const uint32_t operation = $_impl_operation(term);

   if (bits->visits == $$_IMPL_FREE_VISITS)
      return;

   struct $_impl_bits known = $_impl_read(s, term, need, false);
   if (known.state == $$_IMPL_SOME && $_impl_covers(known.mask, need))
      return;
   bits->visits++;

   if (operation == $$_IMPL_OPERATION_GATHER) {
      $_impl_add_free(s, a, $_impl_scatter(b, need), bits);
      return;
   }
   if (operation == $$_IMPL_OPERATION_FIELD || operation == $$_IMPL_OPERATION_ENTRY) {
      known.mask = known.state == $$_IMPL_NONE ? $_impl_zero : $_impl_without(need, known.mask);
      const uint32_t cell = $_impl_locate(s, term, &known);

      if (cell) {
         $_impl_add_free_cell(bits, cell, known.mask);
         return;
      }
   } else if (operation == $$_IMPL_OPERATION_PICK) {
      known = $_impl_evaluate(s, a, false);
      if (known.state == $$_IMPL_SOME) {
         $_impl_add_free(s, $_impl_picked(term, known), need, bits);
         return;
      }
   }
   for (uint32_t i = 0; $_impl_nth_operand(term, i); i++)
      $_impl_add_free(s, $_impl_nth_operand(term, i), $_impl_all, bits);
}

/* The free bits that the operands of `term` depend on. */
static inline struct $_impl_free
$_impl_free_bits(struct $_impl_search *s, uint32_t term)
{
   struct $_impl_free bits;

   memset(&bits, 0, sizeof(bits));
   for (uint32_t i = 0; $_impl_nth_operand(term, i); i++) {
      bits.visits = 0;
      $_impl_add_free(s, $_impl_nth_operand(term, i), $_impl_all, &bits);
   }
   return bits;
}

