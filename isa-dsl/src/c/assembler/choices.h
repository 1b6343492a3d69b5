/*
 * The choices of the agenda: of a pool entry, a table's row, a default, or bits that can only be
 * tried. For each kind, one function begins it, one finds its next option and one takes that.
 */

static inline struct $_impl_point
$_impl_point_of(enum $_impl_among among, uint32_t term, uint32_t other)
{
   struct $_impl_point point;

   memset(&point, 0, sizeof(point));
   point.among = among;
   point.term = term;
   point.other = other;
   return point;
}

/* Begins a choice of that level. */
static inline enum $_impl_next
$_impl_choose(struct $_impl_search *s, struct $_impl_point point, uint32_t level)
{
   point.level = level;
   point.before = point.failures = s->conflict;
   point.mark = s->now;
   point.cursor = s->cursor;
   if ($_impl_has_room(s, s->point_count, $$_IMPL_TASKS))
      s->points[s->point_count++] = point;
   return $$_IMPL_OPTION;
}

/* Begins a choice of the agenda. */
static inline enum $_impl_next
$_impl_decide(struct $_impl_search *s, struct $_impl_point point)
{
   return $_impl_choose(s, point, s->now.level++);
}

static inline enum $_impl_next
$_impl_give_up(struct $_impl_search *s, enum $_impl_fault fault, uint32_t detail)
{
   $_impl_note(s, fault, s->now.origin, detail);
   return $$_IMPL_BACKTRACK;
}

/* Whether an entry can have `bits`. If not, what follows rests on why. */
static inline bool
$_impl_can_hold(struct $_impl_search *s, uint32_t cell, struct $_impl_bits bits)
{
   const struct $_u128 differing = $_impl_differences($_impl_settled_cell(s, cell), bits);

   if (!$_impl_is_zero(differing))
      $_impl_rest_on(s, $_impl_latest(s, cell), differing);
   return $_impl_is_zero(differing);
}

static inline uint32_t
$_impl_next_entry(struct $_impl_search *s, const struct $_impl_point *point)
{
   const struct $_impl_bits bits = $_impl_asked(s, point->term);

   for (uint32_t entry = point->next; entry < point->count; entry++) {
      if ($_impl_can_hold(s, $_impl_cell($_impl_a(point->term), entry), bits))
         return entry;
   }
   return $$_IMPL_NOTHING;
}

static inline uint32_t
$_impl_clamp(struct $_u128 value, uint32_t most)
{
   return $_impl_is_negative(value) ? 0 : $_impl_is_below(value, most) ? (uint32_t)value.lo : most;
}

/* Chooses the first entry that agrees with the `bits` that are asked of `term`. */
static enum $_impl_next
$_impl_choose_entry(struct $_impl_search *s, uint32_t term, struct $_impl_bits bits)
{
   const uint32_t store = $_impl_a(term), count = $_impl_nth_store(store).count;
   const struct $_u128 low = $_impl_lowest($_impl_b(term));
   const struct $_u128 high = $_impl_highest($_impl_b(term));
   const uint32_t reach = $_impl_is_negative(high) ? 0 : $_impl_min($_impl_clamp(high, count) + 1, count);
   struct $_impl_point point = $_impl_point_of($$_IMPL_AMONG_ENTRIES, term, $$_IMPL_NOTHING);

   point.count = $_impl_min($_impl_room(s, store), reach);
   if ($_impl_is_global(store)) {
      const uint32_t first_new = $_impl_max($_impl_filled(s, store), $_impl_clamp(low, reach));

      s->job->reach = $_impl_min(s->job->reach, reach);
      point.count = $_impl_min(point.count, first_new + 1);
   } else {
      for (uint32_t entry = $_impl_clamp(low, point.count); entry < point.count; entry++)
         $_impl_can_hold(s, $_impl_cell(store, entry), bits);
   }
   point.next = $_impl_clamp(low, point.count);
   point.next = $_impl_next_entry(s, &point);
   if (point.next == $$_IMPL_NOTHING)
      return $_impl_give_up(s, $$_IMPL_POOL_FULL, store);
   return $_impl_decide(s, point);
}

static bool
$_impl_take_entry(struct $_impl_search *s, struct $_impl_point *point, uint32_t entry)
{
   const uint32_t a = $_impl_a(point->term), b = $_impl_b(point->term);
   const struct $_impl_bits settled = $_impl_settled_cell(s, $_impl_cell(a, entry));
   const bool is_empty = settled.state == $$_IMPL_SOME && $_impl_is_zero(settled.mask);

   /* If one empty entry left no room for the rest, another hardly will, and the orders are many. */
   if (is_empty && s->attempt.may_prune && point->other == s->attempt.placements) {
      s->attempt.has_pruned = true;
      return false;
   }
   if (!$_impl_constrain(s, b, $_impl_exactly(entry)))
      return false;
   if (is_empty)
      point->other = s->attempt.placements;
   return $_impl_constrain_entry(s, a, $_impl_exactly(entry), $_impl_wanted(s, point->term));
}

/* Chooses the first row of `row` whose cells can be all that is asked of its columns. */
static enum $_impl_next
$_impl_choose_row(struct $_impl_search *s, uint32_t row, bool may_miss)
{
   struct $_impl_point point = $_impl_point_of($$_IMPL_AMONG_ROWS, row, 0);

   if ($_impl_operation(row) != $$_IMPL_OPERATION_ROW)
      return $_impl_give_up(s, $$_IMPL_MISFIT, 0);

   /* An explanation hears of every row. */
   const bool may_exclude = !s->job->notes && $_impl_table_of(row).rows <= 64;

   for (uint32_t i = 0; may_exclude && i < s->now.tasks; i++) {
      if (s->tasks[i].row == row) {
         const uint32_t column = s->tasks[i].term;
         const struct $_u128 certain = $_impl_number_at($_impl_column_at(column + $$_IMPL_NODE_WORDS).certain);

         point.rows |= $_impl_wanted(s, column).state == $$_IMPL_SOME ? certain.lo : certain.hi;
      }
   }
   point.count = $_impl_table_of(row).rows + may_miss;
   return $_impl_decide(s, point);
}

/* Lets no row match, which makes every column none. */
static bool
$_impl_miss(struct $_impl_search *s, uint32_t row)
{
   for (uint32_t i = 0; i < s->now.tasks; i++) {
      if (s->tasks[i].row == row && $_impl_wanted(s, s->tasks[i].term).state == $$_IMPL_SOME)
         return $_impl_refuse(s, $$_IMPL_MISFIT);
   }
   if ($_impl_latest(s, row))
      return $_impl_refuse(s, $$_IMPL_MISFIT);
   $_impl_add_fact(s, row, $_impl_none);
   $_impl_add_task(s, $$_IMPL_FORCE, row, 0);
   return true;
}

static bool
$_impl_take_table_row(struct $_impl_search *s, uint32_t row, uint32_t index)
{
   const struct $_impl_mark before = s->now;

   s->table = $_impl_table_of(row).number;
   if (index == $_impl_table_of(row).rows)
      return $_impl_miss(s, row);

   /* Cells go first, so that the guard finds its operands settled. */
   for (uint32_t i = 0; i < before.tasks; i++) {
      const uint32_t column = s->tasks[i].term;

      if (s->tasks[i].row != row)
         continue;
      s->now.origin = s->tasks[i].origin;
      if (!$_impl_constrain(s, $_impl_picked(column, $_impl_exactly(index)), $_impl_wanted(s, column)))
         return false;
   }
   s->now.origin = before.origin;
   if (!$_impl_take_row(s, row, index, false))
      return false;
   if (!$_impl_latest(s, row))
      $_impl_add_fact(s, row, $_impl_exactly(index));
   return true;
}

/* Such an option has the set of keys in its low bits, and the row above them. */
static inline uint32_t
$_impl_next_own_row(const struct $_impl_search *s, uint32_t row, uint32_t from)
{
   for (uint32_t index = from >> $$_IMPL_KEY_BITS; index < $_impl_table_of(row).rows; index++) {
      const uint32_t option = $_impl_max(index << $$_IMPL_KEY_BITS, from);

      if ($_impl_matches($_impl_asked(s, row), $_u128_of(index, 0)) &&
          option % (1 << $$_IMPL_KEY_BITS) < $_impl_length($_impl_pattern_of(row, index).keys))
         return option;
   }
   return $$_IMPL_NOTHING;
}

static inline bool
$_impl_take_own_row(struct $_impl_search *s, uint32_t row, uint32_t option)
{
   const uint32_t index = option >> $$_IMPL_KEY_BITS;

   $_impl_add_fact(s, row, $_impl_exactly(index));
   return $_impl_constrain_key(s, row, index, option % (1 << $$_IMPL_KEY_BITS)) &&
          $_impl_constrain_guard(s, row, index);
}

/* Option 0 is the defaults, if several sets of keys are open. The others are those sets, from 1. */
static inline uint32_t
$_impl_next_keys(struct $_impl_search *s, uint32_t row, uint32_t index, uint32_t from)
{
   const struct $_impl_bits known = $_impl_read_key(s, row, false);
   const uint32_t keys = $_impl_pattern_of(row, index).keys;
   const uint32_t key = $_impl_next_key(keys, from ? from - 1 : 0, known);

   if (key == $$_IMPL_NOTHING)
      return key;
   return from == 0 && $_impl_next_key(keys, key + 1, known) != $$_IMPL_NOTHING ? 0 : key + 1;
}

static bool
$_impl_take_keys(struct $_impl_search *s, uint32_t row, uint32_t index, uint32_t option)
{
   if (option > 0)
      return $_impl_constrain_key(s, row, index, option - 1);

   const struct $_impl_bits known = $_impl_read_key(s, row, false);
   const uint32_t keys = $_impl_pattern_of(row, index).keys;
   struct $_u128 need = $_impl_zero;

   for (uint32_t i = 0; i < $_impl_length(keys); i++) {
      if (!$_impl_differ($_impl_bits_at($_impl_nth(keys, i)), known))
         need = $_impl_or(need, $_impl_bits_at($_impl_nth(keys, i)).mask);
   }

   const struct $_impl_bits found = $_impl_read(s, $_impl_a(row), need, true);

   for (uint32_t i = 0; found.state == $$_IMPL_SOME && i < $_impl_length(keys); i++) {
      const struct $_impl_bits key = $_impl_bits_at($_impl_nth(keys, i));

      if (!$_impl_differ(key, known) && $_impl_matches(key, found.value))
         return true;
   }
   return $_impl_refuse(s, $$_IMPL_MISFIT);
}

static inline bool
$_impl_take_default(struct $_impl_search *s, uint32_t target, uint32_t term)
{
   const struct $_impl_bits value = $_impl_evaluate(s, term, true);

   return value.state != $$_IMPL_SOME || $_impl_constrain(s, target, value);
}

/* Gives `side` its defaults, and solves the operation `term` for the other. */
static inline bool
$_impl_take_side(struct $_impl_search *s, uint32_t term, uint32_t side)
{
   const struct $_impl_bits wanted = $_impl_asked(s, term);
   const struct $_impl_mark mark = s->now;
   const struct $_impl_bits value = $_impl_evaluate(s, side, true);

   /* A default may read the other side, which must stay free. */
   $_impl_undo(s, &mark);
   return $_impl_constrain(s, side, value.state == $$_IMPL_SOME ? value : $_impl_none) &&
          $_impl_step(s, term, wanted) == $$_IMPL_DONE;
}

/* Sees that the bits decode as row `index` of `row`. */
static inline bool
$_impl_verify(struct $_impl_search *s, uint32_t row, uint32_t index, bool is_silent)
{
   s->has_used_default = false;
   const struct $_impl_bits found = $_impl_decode_row(s, row, true);

   /* An empty text says nothing against a `default` line. */
   return (found.state == $$_IMPL_SOME && found.value.lo == index) ||
          (is_silent && s->has_used_default) || $_impl_refuse(s, $$_IMPL_SHADOWED);
}

/* Whether `term` is `wanted` once its free bits have their defaults. */
static inline bool
$_impl_gives(struct $_impl_search *s, uint32_t term, struct $_impl_bits wanted)
{
   const struct $_impl_bits found = $_impl_compute(s, term, wanted.mask, true);

   return found.state == wanted.state && $_impl_matches(wanted, found.value);
}

/* Gives the free bits those of `number`, lowest first. */
static bool
$_impl_assume(struct $_impl_search *s, const struct $_impl_free *bits, uint32_t number)
{
   for (uint32_t i = 0; i < bits->count; i++) {
      struct $_u128 value = $_impl_zero;

      for (struct $_u128 rest = bits->masks[i]; !$_impl_is_zero(rest); number >>= 1) {
         const struct $_u128 lowest = $_impl_and(rest, $_impl_subtract($_impl_zero, rest));

         value = number & 1 ? $_impl_or(value, lowest) : value;
         rest = $_impl_xor(rest, lowest);
      }
      if (!$_impl_constrain_cell(s, bits->cells[i], $_impl_some(bits->masks[i], value)))
         return false;
   }
   return true;
}

static inline bool
$_impl_take_case(struct $_impl_search *s, uint32_t term, uint32_t number)
{
   const struct $_impl_free bits = $_impl_free_bits(s, term);

   return $_impl_assume(s, &bits, number);
}

/*
 * Makes `term` what is asked of it, or the row `index` if that is one, with the defaults or with
 * other values of the few free bits that it reads.
 */
static inline enum $_impl_next
$_impl_by_trial(struct $_impl_search *s, uint32_t term, uint32_t index)
{
   const uint32_t width = $_impl_free_bits(s, term).width;
   struct $_impl_point point = $_impl_point_of($$_IMPL_AMONG_TRIALS, term, index);

   point.count = width >= 1 && width <= $$_IMPL_TRIAL_BITS ? UINT32_C(1) << width : 0;
   return $_impl_decide(s, point);
}

static inline bool
$_impl_take_trial(struct $_impl_search *s, uint32_t term, uint32_t index, uint32_t option)
{
   const struct $_impl_bits wanted = $_impl_asked(s, term);

   if (option > 0 && !$_impl_take_case(s, term, option - 1))
      return false;
   if (index != $$_IMPL_NOTHING)
      return $_impl_verify(s, term, index, false);
   return $_impl_gives(s, term, wanted) || $_impl_refuse_value(s, term);
}

/* The least value of the free bits of `term`, from `from` on, that gives what is asked of it. */
static uint32_t
$_impl_next_way(struct $_impl_search *s, uint32_t term, uint32_t from)
{
   const struct $_impl_bits wanted = $_impl_asked(s, term);
   const struct $_impl_free bits = $_impl_free_bits(s, term);
   const struct $_impl_mark mark = s->now;

   for (; from >> $_impl_min(bits.width, $$_IMPL_ENUMERATED_BITS) == 0; from++) {
      const bool gives = $_impl_assume(s, &bits, from) && $_impl_gives(s, term, wanted);

      $_impl_undo(s, &mark);
      if (gives)
         return from;
   }
   return $$_IMPL_NOTHING;
}

/* For a term that no rule runs backwards as things stand. */
static enum $_impl_next
$_impl_solve_by_force(struct $_impl_search *s, uint32_t term, bool is_some)
{
   /* Only descriptions that need enumeration get it. For others it would change the order. */
   const uint32_t width = is_some && $_impl_catalog().enumerates ? $_impl_free_bits(s, term).width : 0;
   struct $_impl_point point = $_impl_point_of($$_IMPL_AMONG_SIDES, term, 0);

   if (width > $$_IMPL_TRIAL_BITS && width <= $$_IMPL_ENUMERATED_BITS) {
      point.among = $$_IMPL_AMONG_WAYS;
      point.next = $_impl_next_way(s, term, 0);
      return point.next == $$_IMPL_NOTHING ? $_impl_give_up(s, $$_IMPL_MISFIT, 0) : $_impl_decide(s, point);
   }

   point.next = 2;
   if (is_some && $_impl_operation(term) == $$_IMPL_OPERATION_BINARY) {
      const struct $_impl_bits right = $_impl_evaluate(s, $_impl_b(term), false);
      const struct $_impl_bits left = $_impl_evaluate(s, $_impl_a(term), false);

      if (left.state == $$_IMPL_UNSURE && right.state == $$_IMPL_UNSURE)
         point.next = 0;
   }
   return $_impl_decide(s, point);
}

