/* Constraints: runs a term backwards, as far as that takes no choice. */

/* What has come of one step backwards. */
enum $_impl_progress {
   $$_IMPL_FAILED,
   $$_IMPL_DONE,
   /* It takes a choice, or bits that are not settled. */
   $$_IMPL_STUCK
};

static inline enum $_impl_progress
$_impl_done(bool holds)
{
   return holds ? $$_IMPL_DONE : $$_IMPL_FAILED;
}

/* Asks `wanted` of `term`, and says whether that can still be. */
static bool $_impl_constrain(struct $_impl_search *s, uint32_t term, struct $_impl_bits wanted);

/* Asks `bits`, which lie within its width, of an entry. */
static inline bool
$_impl_constrain_cell(struct $_impl_search *s, uint32_t cell, struct $_impl_bits bits)
{
   if ($_impl_index_of(cell) >= $_impl_room(s, $_impl_store_of(cell)))
      return $_impl_refuse(s, $$_IMPL_MISFIT);
   return $_impl_merge(s, cell, bits, $_impl_settled_cell(s, cell));
}

/* Asks `wanted` of the entry of `store` at `index`, which is settled. */
static bool
$_impl_constrain_entry(struct $_impl_search *s, uint32_t store, struct $_impl_bits index,
                       struct $_impl_bits wanted)
{
   if (index.state == $$_IMPL_NONE || !$_impl_is_below(index.value, $_impl_room(s, store)))
      return wanted.state == $$_IMPL_NONE || $_impl_refuse(s, $$_IMPL_MISFIT);

   const uint32_t cell = $_impl_cell(store, (uint32_t)index.value.lo);

   if (wanted.state == $$_IMPL_SOME)
      return $_impl_constrain_cell(s, cell, $_impl_within(wanted, $_impl_ones($_impl_nth_store(store).width)));
   return $_impl_settled_cell(s, cell).state == $$_IMPL_NONE || $_impl_is_optional(s, cell) ||
          $_impl_refuse(s, $$_IMPL_MISFIT);
}

/* The `where` line within `guard` that the constraints so far break, or 0. */
static uint32_t
$_impl_broken_rule(struct $_impl_search *s, uint32_t guard)
{
   if ($_impl_look_up($_impl_catalog().reasons, 2, guard)) {
      const struct $_impl_bits holds = $_impl_if_settled($_impl_compute(s, guard, $_impl_all, false));

      return holds.state != $$_IMPL_UNSURE && $_impl_is_zero(holds.value) ? guard : 0;
   }
   if ($_impl_operation(guard) != $$_IMPL_OPERATION_BINARY ||
       $_impl_binary_of(guard).operator_ != $$_IMPL_OPERATOR_AND)
      return 0;

   const uint32_t left = $_impl_broken_rule(s, $_impl_a(guard));
   return left ? left : $_impl_broken_rule(s, $_impl_b(guard));
}

/* Fails because `term` is not what is asked of it, with the reason if it is a `where` line. */
static inline bool
$_impl_refuse_value(struct $_impl_search *s, uint32_t term)
{
   const uint32_t rule = s->job->notes ? $_impl_broken_rule(s, term) : 0;

   $_impl_note(s, rule ? $$_IMPL_REFUSED : $$_IMPL_MISFIT, s->now.origin, rule);
   return false;
}

/* Asks `bits` of `term << count`. */
static inline bool
$_impl_constrain_shifted(struct $_impl_search *s, uint32_t term, struct $_impl_bits bits, uint32_t count)
{
   if ($_impl_overlaps(bits.value, $_impl_ones(count)))
      return $_impl_refuse(s, $$_IMPL_MISFIT);
   bits = $_impl_some($_impl_shift_right(bits.mask, count), $_impl_shift_right(bits.value, count));
   return $_impl_constrain(s, term, bits);
}

/* Asks `bits` of the operation `term`, by solving it for the side whose other is `known`. */
static enum $_impl_progress
$_impl_solve_side(struct $_impl_search *s, uint32_t term, struct $_impl_bits bits, bool is_left,
                  struct $_u128 known)
{
   const uint32_t side = is_left ? $_impl_a(term) : $_impl_b(term);
   const uint32_t code = $_impl_binary_of(term).operator_;
   const struct $_u128 one = {1, 0}, value = bits.value, below = $_impl_subtract(known, one);
   const struct $_u128 least = $_impl_lowest(side), most = $_impl_highest(side);
   const bool is_whole = $_impl_is_whole(bits), is_true = $_impl_equal(value, one);
   const bool is_power = $_impl_less($_impl_zero, known) && !$_impl_overlaps(known, below);
   const bool is_shift = is_left && $_impl_is_below(known, 128);
   /* Sums keep the low bits of their operands apart from the high ones. */
   const bool is_low = !$_impl_overlaps(bits.mask, $_impl_add(bits.mask, one));
   struct $_impl_bits solved = $_impl_unsure;

   if ($_impl_is_zero(bits.mask) && $_impl_apply(code, least, known).state == $$_IMPL_SOME)
      return $_impl_done($_impl_constrain(s, side, $_impl_any));

   switch (code) {
   case $$_IMPL_OPERATOR_ADD:
      if (is_low)
         solved = $_impl_some(bits.mask, $_impl_subtract(value, known));
      break;
   case $$_IMPL_OPERATOR_SUBTRACT:
      if (is_low)
         solved = $_impl_some(bits.mask, is_left ? $_impl_add(value, known) : $_impl_subtract(known, value));
      break;
   case $$_IMPL_OPERATOR_BIT_XOR:
      solved = $_impl_some(bits.mask, $_impl_xor(value, known));
      break;
   case $$_IMPL_OPERATOR_MULTIPLY:
      if (is_whole && !$_impl_is_zero(known)) {
         solved = $_impl_apply($$_IMPL_OPERATOR_DIVIDE, value, known);
         if (solved.state == $$_IMPL_NONE || !$_impl_equal($_impl_multiply(solved.value, known), value))
            return $_impl_done($_impl_refuse(s, $$_IMPL_MISFIT));
      } else if (is_power) {
         return $_impl_done($_impl_constrain_shifted(s, side, bits, $_impl_count_ones(below)));
      }
      break;
   case $$_IMPL_OPERATOR_SHIFT_LEFT:
      if (is_shift)
         return $_impl_done($_impl_constrain_shifted(s, side, bits, (uint32_t)known.lo));
      break;
   case $$_IMPL_OPERATOR_SHIFT_RIGHT:
      if (is_shift)
         solved = $_impl_bits_up(bits, (uint32_t)known.lo);
      break;
   case $$_IMPL_OPERATOR_DIVIDE:
      if (is_left && is_power)
         solved = $_impl_bits_up(bits, $_impl_count_ones(below));
      break;
   case $$_IMPL_OPERATOR_REMAINDER:
      if (is_left && is_power)
         solved = $_impl_within(bits, below);
      break;
   case $$_IMPL_OPERATOR_BIT_AND:
      if ($_impl_covers(known, value))
         solved = $_impl_within(bits, known);
      break;
   case $$_IMPL_OPERATOR_EQUAL:
   case $$_IMPL_OPERATOR_NOT_EQUAL:
      /* Of two values, not to be one is to be the other. */
      if (is_whole && is_true == (code == $$_IMPL_OPERATOR_EQUAL))
         solved = $_impl_whole(known);
      else if (is_whole && $_impl_equal($_impl_subtract(most, least), one) && $_impl_can_be(side, known))
         solved = $_impl_whole($_impl_equal(known, least) ? most : least);
      break;
   case $$_IMPL_OPERATOR_AND:
   case $$_IMPL_OPERATOR_OR:
      if (is_whole && !is_left && is_true)
         return $_impl_done($_impl_constrain(s, $_impl_binary_of(term).right, bits));
      if (is_whole && !is_left)
         solved = $_impl_exactly(0);
      break;
   }
   return solved.state == $$_IMPL_SOME ? $_impl_done($_impl_constrain(s, side, solved)) : $$_IMPL_STUCK;
}

/* Solves arithmetic for one side, if the other is settled. */
static enum $_impl_progress
$_impl_solve_binary(struct $_impl_search *s, uint32_t term, struct $_impl_bits bits)
{
   const uint32_t a = $_impl_a(term), b = $_impl_b(term);
   const struct $_impl_binary binary = $_impl_binary_of(term);

   if ($_impl_is_whole(bits) && $_impl_is_below(bits.value, 2)) {
      if (binary.operator_ == $$_IMPL_OPERATOR_AND && bits.value.lo == 1)
         return $_impl_done($_impl_constrain(s, binary.left, bits) && $_impl_constrain(s, binary.right, bits));
      if (binary.operator_ == $$_IMPL_OPERATOR_OR && bits.value.lo == 0)
         return $_impl_done($_impl_constrain(s, a, bits) && $_impl_constrain(s, b, bits));
   }

   const struct $_impl_bits left = $_impl_evaluate(s, a, false);
   const struct $_impl_bits right = $_impl_evaluate(s, b, false);

   if (left.state == $$_IMPL_UNSURE && right.state == $$_IMPL_SOME)
      return $_impl_solve_side(s, term, bits, true, right.value);
   if (left.state == $$_IMPL_SOME && right.state == $$_IMPL_UNSURE)
      return $_impl_solve_side(s, term, bits, false, left.value);
   return $$_IMPL_STUCK;
}

/* Passes a constraint on to the operands of `term`. Each operation has its one rule here. */
static enum $_impl_progress
$_impl_step(struct $_impl_search *s, uint32_t term, struct $_impl_bits wanted)
{
   const uint32_t a = $_impl_a(term), b = $_impl_b(term);
   const bool is_some = wanted.state == $$_IMPL_SOME;
   struct $_impl_bits known;

   switch ($_impl_operation(term)) {
   case $$_IMPL_OPERATION_FIELD:
      if (is_some)
         break;
      return $_impl_done($_impl_constrain_entry(s, $_impl_store_of(a), $_impl_exactly($_impl_index_of(a)), wanted));
   case $$_IMPL_OPERATION_GATHER:
      return $_impl_done($_impl_constrain(s, a, $_impl_scatter_bits(b, wanted)));
   case $$_IMPL_OPERATION_SIGNED:
      return $_impl_done($_impl_constrain(s, a, $_impl_within(wanted, $_impl_ones(b))));
   case $$_IMPL_OPERATION_FIT:
      if ($_impl_is_whole(wanted))
         return $_impl_done($_impl_constrain(s, a, wanted));
      break;
   case $$_IMPL_OPERATION_JOIN:
      if (!is_some)
         break;
      for (uint32_t i = 0; i < $_impl_length(b); i += 2) {
         const uint32_t width = $_impl_nth(b, i + 1);

         if (!$_impl_constrain(s, $_impl_nth(b, i), $_impl_within(wanted, $_impl_ones(width))))
            return $$_IMPL_FAILED;
         wanted = $_impl_bits_down(wanted, width);
      }
      return $$_IMPL_DONE;
   case $$_IMPL_OPERATION_MAYBE:
      if (!$_impl_is_zero(wanted.value))
         return $_impl_done($_impl_constrain(s, a, $_impl_within(wanted, $_impl_ones(b))));
      if ($_impl_shift_down(wanted.mask, b).lo & 1)
         return $_impl_done($_impl_constrain(s, a, $_impl_none));
      break;
   case $$_IMPL_OPERATION_ENTRY:
      known = $_impl_evaluate(s, b, false);
      if (known.state == $$_IMPL_UNSURE)
         return $$_IMPL_STUCK;
      return $_impl_done($_impl_constrain_entry(s, a, known, wanted));
   case $$_IMPL_OPERATION_PICK:
      known = $_impl_evaluate(s, a, false);
      if (known.state == $$_IMPL_UNSURE)
         return $$_IMPL_STUCK;
      if (known.state == $$_IMPL_SOME)
         return $_impl_done($_impl_constrain(s, $_impl_picked(term, known), wanted));
      break;
   case $$_IMPL_OPERATION_OR:
      if (is_some && $_impl_differ($_impl_evaluate(s, b, false), wanted))
         return $_impl_done($_impl_constrain(s, a, wanted));
      break;
   }

   known = $_impl_compute(s, term, wanted.mask, false);
   if (known.state != $$_IMPL_UNSURE) {
      if (known.state != wanted.state || $_impl_differ(known, wanted))
         return $_impl_done($_impl_refuse_value(s, term));
      if ($_impl_covers(known.mask, wanted.mask))
         return $$_IMPL_DONE;
   }
   if (is_some && $_impl_operation(term) == $$_IMPL_OPERATION_BINARY)
      return $_impl_solve_binary(s, term, wanted);
   return $$_IMPL_STUCK;
}

/* `bits` as a whole value, if they are all that `term` has; unsure if none of its values has them. */
static struct $_impl_bits
$_impl_fitted(uint32_t term, struct $_impl_bits bits)
{
   const struct $_u128 range = $_impl_range(term);
   const bool is_signed = $_impl_is_negative($_impl_lowest(term));
   const bool has_all = $_impl_covers(bits.mask, range);

   if (!is_signed && !$_impl_covers(range, bits.value))
      return $_impl_unsure;
   if (!has_all)
      return bits;
   if ($_impl_has_flag(term, $$_IMPL_NODE_UNSIGNED))
      return $_impl_whole(bits.value);

   const struct $_u128 value =
      is_signed ? $_impl_sign_extend_wide(bits.value, $_impl_count_ones(range)) : bits.value;
   return $_impl_matches(bits, value) && $_impl_can_be(term, value) ? $_impl_whole(value) : $_impl_unsure;
}

/* Whether a constraint is passed over: only the spelling matters, or it reads code in a draft. */
static inline bool
$_impl_passes_over(struct $_impl_search *s, uint32_t term)
{
   if (s->job->purpose != $$_IMPL_DRAFT || !$_impl_has_flag(term, $$_IMPL_NODE_READS_CODE))
      return s->job->purpose == $$_IMPL_SPELL;
   s->has_read_place = true;
   return true;
}

static bool
$_impl_constrain(struct $_impl_search *s, uint32_t term, struct $_impl_bits wanted)
{
   const uint32_t a = $_impl_a(term), b = $_impl_b(term);
   const uint32_t operation = $_impl_operation(term);
   const bool is_some = wanted.state == $$_IMPL_SOME;

   if ($_impl_passes_over(s, term))
      return true;
   if (is_some && operation == $$_IMPL_OPERATION_FIELD) {
      if (!$_impl_covers($_impl_range(term), wanted.value))
         return $_impl_refuse(s, $$_IMPL_MISFIT);
      wanted = $_impl_bits_up($_impl_within(wanted, $_impl_range(term)), $_impl_run_low(b));
      return $_impl_constrain_cell(s, a, wanted);
   }
   if (is_some && operation == $$_IMPL_OPERATION_CONST && $_impl_matches(wanted, $_impl_number_at(a)))
      return true;
   if ($_impl_is_zero(wanted.mask) && !$_impl_has_flag(term, $$_IMPL_NODE_FALLIBLE))
      return is_some || $_impl_refuse(s, $$_IMPL_MISFIT);
   if (is_some)
      wanted = $_impl_fitted(term, wanted);
   if (wanted.state == $$_IMPL_UNSURE)
      return $_impl_refuse(s, $$_IMPL_MISFIT);

   const enum $_impl_progress progress = $_impl_step(s, term, wanted);
   if (progress != $$_IMPL_STUCK)
      return progress == $$_IMPL_DONE;

   /* The agenda will make it true. */
   const bool is_new = !$_impl_latest(s, term);
   if (!$_impl_merge(s, term, wanted, $_impl_any))
      return false;
   if (is_new)
      $_impl_add_task(s, $$_IMPL_REALISE, term, 0);
   return true;
}

/* Asks that the key of `row` is in one of the sets of keys of row `index`. */
static inline bool
$_impl_constrain_key(struct $_impl_search *s, uint32_t row, uint32_t index, uint32_t key)
{
   const uint32_t keys = $_impl_pattern_of(row, index).keys;

   return $_impl_constrain(s, $_impl_a(row), $_impl_bits_at($_impl_nth(keys, key)));
}

static inline bool
$_impl_constrain_guard(struct $_impl_search *s, uint32_t row, uint32_t index)
{
   const uint32_t guard = $_impl_guard_of(row, index);

   return !guard || $_impl_constrain(s, $_impl_guard_at(guard).truth, $_impl_exactly(1));
}

/* Asks for the one set of keys of a row that is left, or leaves the choice for later. */
static bool
$_impl_narrow(struct $_impl_search *s, uint32_t row, uint32_t index)
{
   const struct $_impl_bits known = $_impl_read_key(s, row, false);
   const uint32_t keys = $_impl_pattern_of(row, index).keys, first = $_impl_next_key(keys, 0, known);

   if (first == $$_IMPL_NOTHING)
      return $_impl_refuse(s, $$_IMPL_MISFIT);
   if ($_impl_next_key(keys, first + 1, known) == $$_IMPL_NOTHING)
      return $_impl_constrain_key(s, row, index, first);
   $_impl_add_task(s, $$_IMPL_CHOOSE_KEYS, row, index);
   return true;
}

/* Takes row `index` of `row`, and asks for its left side. `is_silent` says that its text was empty. */
static bool
$_impl_take_row(struct $_impl_search *s, uint32_t row, uint32_t index, bool is_silent)
{
   const uint32_t key = $_impl_a(row);

   if ($_impl_passes_over(s, row))
      return true;
   if ($_impl_operation(row) != $$_IMPL_OPERATION_ROW)
      return $_impl_constrain(s, row, $_impl_exactly(index));

   /* A choice among texts tests nothing: it is one term wherever it stands, and chooses anew. */
   if ($_impl_operation(key) != $$_IMPL_OPERATION_CONST) {
      if ($_impl_latest(s, row))
         return $_impl_merge(s, row, $_impl_exactly(index), $_impl_any);
      $_impl_add_fact(s, row, $_impl_exactly(index));
   }

   const struct $_impl_pattern pattern = $_impl_pattern_of(row, index);

   if ($_impl_length(pattern.keys) == 0)
      return $_impl_refuse(s, $$_IMPL_MISFIT);
   if (!$_impl_constrain(s, key, $_impl_bits_at(pattern.common)))
      return false;
   if ($_impl_length(pattern.keys) > 1 && !$_impl_narrow(s, row, index))
      return false;
   if (!$_impl_constrain_guard(s, row, index))
      return false;
   if (pattern.mode == $$_IMPL_PATTERN_ELSE)
      $_impl_add_task(s, is_silent ? $$_IMPL_VERIFY_SILENT : $$_IMPL_VERIFY, row, index);
   return true;
}

