/* How many entries the stores have, and which layout carries them. */

/* The most entries of a slot that any layout of the shape carries; above 16 bits, the fewest. */
static inline uint32_t
$_impl_slot_bounds(const struct $_impl_search *s, uint32_t store)
{
   return store < $_impl_length(s->shape.rooms) ? $_impl_nth(s->shape.rooms, store) : 0;
}

/* How many entries `store` can have. */
static inline uint32_t
$_impl_room(const struct $_impl_search *s, uint32_t store)
{
   if (!$_impl_is_global(store))
      return $_impl_slot_bounds(s, store) & 0xffff;
   return s->attempt.is_open ? $_impl_nth_store(store).count : $_impl_pool_length(s->job->code, store);
}

/* Whether it depends on what else is asked that the bundle has `cell`. */
static inline bool
$_impl_is_optional(const struct $_impl_search *s, uint32_t cell)
{
   const uint32_t store = $_impl_store_of(cell);

   return $_impl_index_of(cell) >= $_impl_slot_bounds(s, store) >> 16 && !$_impl_is_global(store) &&
          !$_impl_latest(s, cell);
}

/* The bits that are settled of an entry; none if it lies past the end of a program's pool. */
static inline struct $_impl_bits
$_impl_settled_cell(const struct $_impl_search *s, uint32_t cell)
{
   const uint32_t latest = $_impl_latest(s, cell), store = $_impl_store_of(cell);

   if (latest)
      return s->facts[latest].bits;
   if ($_impl_is_global(store))
      return $_impl_pool_entry(s->job->code, store, $_impl_index_of(cell));
   return $_impl_any;
}

/* How many entries `store` has so far. */
static uint32_t
$_impl_filled(const struct $_impl_search *s, uint32_t store)
{
   uint32_t count = $_impl_nth_store(store).count;

   switch ($_impl_nth_store(store).kind) {
   case $$_IMPL_STORE_OPS:
      return $_impl_room(s, store);
   case $$_IMPL_STORE_GLOBAL:
      count = $_impl_pool_length(s->job->code, store);
      for (uint32_t fact = 1; fact <= s->now.facts; fact++) {
         const uint32_t subject = s->facts[fact].subject;

         if (subject >= $$_IMPL_CELL && $_impl_store_of(subject) == store)
            count = $_impl_max(count, $_impl_index_of(subject) + 1);
      }
      return count;
   default:
      while (count > 0 && !$_impl_latest(s, $_impl_cell(store, count - 1)))
         count--;
      return count;
   }
}

static inline bool
$_impl_suits(const struct $_impl_search *s, struct $_impl_layout layout)
{
   if (layout.size < s->job->least_size)
      return false;
   if (s->shape.size)
      return layout.size == s->attempt.size;
   if ($_impl_length(s->shape.layouts) == 1)
      return true;
   for (uint32_t i = 0; i < $_impl_length(layout.lens); i += 2) {
      if ($_impl_nth(layout.lens, i + 1) < $_impl_filled(s, $_impl_nth(layout.lens, i)))
         return false;
   }
   return true;
}

/* The first layout with room for all that is asked so far, or 0. */
static inline uint32_t
$_impl_choose_layout(const struct $_impl_search *s)
{
   for (uint32_t i = 0; i < $_impl_length(s->shape.layouts); i++) {
      if ($_impl_suits(s, $_impl_layout_at($_impl_nth(s->shape.layouts, i))))
         return $_impl_nth(s->shape.layouts, i);
   }
   return 0;
}

/* How many entries of `store` the bundle has, if nothing more is asked. */
static inline uint32_t
$_impl_carried(const struct $_impl_search *s, uint32_t store)
{
   const uint32_t layout = $_impl_choose_layout(s), lens = $_impl_layout_at(layout).lens;

   for (uint32_t i = 0; layout && i < $_impl_length(lens); i += 2) {
      if ($_impl_nth(lens, i) == store)
         return $_impl_nth(lens, i + 1);
   }
   return $_impl_filled(s, store);
}

