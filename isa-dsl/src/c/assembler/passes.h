/*
 * Encodes the items of a whole program, in passes until none sees anything change. The passes are
 * those of `isa asm`, so that sizes and pool entries come out the same. A function here that gives a
 * truth says whether the buffer had room.
 */

static inline void
$_impl_solve_item(struct $_impl_job *job, const struct $_asm *code, uint32_t at,
                  enum $_impl_purpose purpose, uint32_t least_size)
{
   $_impl_init_job(job, code, purpose);
   job->least_size = least_size;
   $_impl_solve(job, at);
}

static bool
$_impl_encode(struct $_asm *code, uint32_t at)
{
   struct $_impl_item item = $_impl_get_item(code, at);
   struct $_impl_job job;

   $_impl_solve_item(&job, code, at, $$_IMPL_SOLVE, 0);
   /* An item that has often shrunk would go on growing and shrinking, so it keeps its size. */
   if (job.is_solved && job.size < item.size && item.shrinks >= $$_IMPL_SHRINKS) {
      $_impl_solve_item(&job, code, at, $$_IMPL_SOLVE, item.size);
      if (!job.is_solved)
         $_impl_solve_item(&job, code, at, $$_IMPL_SOLVE, 0);
   }
   item.shrinks += job.is_solved && job.size < item.size;
   item.has_failed = !job.is_solved;
   item.reach = job.reach;
   item.sight_count = job.sight_count;
   memcpy(item.sights, job.sights, sizeof(item.sights));
   $_impl_set_item(code, at, &item);

   if (job.is_solved)
      $_impl_set_bytes(code, at, job.bytes, job.size);
   for (uint32_t i = 0; i < job.entry_count; i++) {
      if (!$_impl_settle_entry(code, job.entries[i].cell, job.entries[i].bits))
         return false;
   }
   return true;
}

/* The first item that would not come out as it did; the end of the items if there is none. */
static inline uint32_t
$_impl_first_stale(const struct $_asm *code)
{
   uint32_t at = 0;

   while (at < code->end && $_impl_is_current(code, at))
      at = $_impl_next_item(code, at);
   return at;
}

/* Encodes the stale items: in order, or first those that can reach the fewest entries of a pool. */
static bool
$_impl_make_pass(struct $_asm *code, bool is_by_reach)
{
   for (uint64_t reach = 0, next; reach <= UINT32_MAX; reach = next) {
      next = UINT64_MAX;
      for (uint32_t at = 0; at < code->end; at = $_impl_next_item(code, at)) {
         const uint32_t own = is_by_reach ? $_impl_get_item(code, at).reach : 0;

         if (own > reach && own < next)
            next = own;
         if (own == reach && !$_impl_is_current(code, at) && !$_impl_encode(code, at))
            return false;
      }
   }
   return true;
}

/*
 * Makes passes until no item is stale. It gives up when too many in a row have changed no size, or
 * when an item that cannot keep its size has shrunk as often.
 */
static bool
$_impl_make_passes(struct $_asm *code, bool is_by_reach)
{
   for (uint32_t calm = 0; calm < $$_IMPL_PASSES && $_impl_first_stale(code) < code->end;) {
      bool has_moved = false, is_restless = false;

      if (!$_impl_make_pass(code, is_by_reach))
         return false;
      for (uint32_t at = 0; at < code->end; at = $_impl_next_item(code, at)) {
         const struct $_impl_item item = $_impl_get_item(code, at);

         has_moved |= item.size != item.laid_out;
         is_restless |= item.shrinks > $$_IMPL_PASSES;
      }
      if (has_moved && !$_impl_lay_out(code))
         return false;
      calm = is_restless ? $$_IMPL_PASSES : has_moved ? 0 : calm + 1;
   }
   return true;
}

static bool
$_impl_settle(struct $_asm *code)
{
   struct $_impl_job job;
   bool lacks_entry = false;

   if (!$_impl_lay_out(code))
      return false;
   /* Words that read one another may agree in several ways, so they start from their own lines. */
   for (uint32_t at = 0; $_impl_catalog().is_cyclic && at < code->end; at = $_impl_next_item(code, at)) {
      $_impl_solve_item(&job, code, at, $$_IMPL_DRAFT, 0);
      if (job.is_solved && job.size == $_impl_get_item(code, at).size)
         $_impl_set_bytes(code, at, job.bytes, job.size);
   }
   if (!$_impl_make_passes(code, false))
      return false;

   for (uint32_t at = 0; code->pool_size && !lacks_entry && at < code->end; at = $_impl_next_item(code, at)) {
      if ($_impl_get_item(code, at).has_failed)
         lacks_entry = $_impl_explain(code, at, $$_IMPL_SOLVE) == $$_IMPL_POOL_FULL;
   }
   if (!lacks_entry)
      return true;

   /* A pool may still do if it is made anew, with the first entries for those that reach no others. */
   code->pool_size = 0;
   for (uint32_t at = 0; at < code->end; at = $_impl_next_item(code, at)) {
      struct $_impl_item item = $_impl_get_item(code, at);

      item.sight_count = $$_IMPL_NOTHING;
      $_impl_set_item(code, at, &item);
   }
   return $_impl_make_passes(code, true);
}

/* Encodes every item for good. Gives NULL or a message. */
static const char *
$_impl_encode_all(struct $_asm *code)
{
   struct $_impl_job job;

   if (!$_impl_settle(code))
      return $_impl_report(code, $$_IMPL_BUFFER_FULL, code->count);
   for (uint32_t at = 0; at < code->end; at = $_impl_next_item(code, at)) {
      if ($_impl_get_item(code, at).has_failed) {
         $_impl_explain(code, at, $$_IMPL_SOLVE);
         return code->message;
      }
   }

   const uint32_t stale = $_impl_first_stale(code);
   if (stale < code->end)
      return $_impl_report(code, $$_IMPL_UNSETTLED, $_impl_get_item(code, stale).index);

   /* A line may take an entry to be missing, which a later line has filled. */
   for (uint32_t at = 0; code->pool_size && at < code->end; at = $_impl_next_item(code, at)) {
      $_impl_solve_item(&job, code, at, $$_IMPL_SOLVE, 0);
      if (!job.is_solved) {
         $_impl_explain(code, at, $$_IMPL_SOLVE);
         return code->message;
      }
   }
   return NULL;
}

