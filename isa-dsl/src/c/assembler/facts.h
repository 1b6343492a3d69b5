/* What is constrained so far, which choices that rests on, and how to take it back. */

static inline struct $_impl_levels
$_impl_levels_below(uint32_t level)
{
   struct $_impl_levels levels;

   for (uint32_t i = 0; i < 4; i++)
      levels.words[i] = level > 64 * i ? $_impl_ones($_impl_min(level - 64 * i, 64)).lo : 0;
   return levels;
}

static inline void
$_impl_add_level(struct $_impl_levels *levels, uint32_t level)
{
   levels->words[level / 64 % 4] |= UINT64_C(1) << level % 64;
}

static inline bool
$_impl_has_level(const struct $_impl_levels *levels, uint32_t level)
{
   return levels->words[level / 64 % 4] >> level % 64 & 1;
}

static inline void
$_impl_add_levels(struct $_impl_levels *levels, const struct $_impl_levels *more)
{
   for (uint32_t i = 0; i < 4; i++)
      levels->words[i] |= more->words[i];
}

static inline uint32_t
$_impl_bucket(uint32_t subject)
{
   return (uint32_t)(subject * UINT64_C(0x9e3779b1)) >> (32 - $$_IMPL_BUCKET_BITS);
}

/* The latest fact about `subject`. For none it is fact 0, which is unsure and rests on nothing. */
static inline uint32_t
$_impl_latest(const struct $_impl_search *s, uint32_t subject)
{
   uint32_t fact = s->buckets[$_impl_bucket(subject)];

   while (fact && s->facts[fact].subject != subject)
      fact = s->facts[fact].in_bucket;
   return fact;
}

/* All that is asked of `subject`. */
static inline struct $_impl_bits
$_impl_asked(const struct $_impl_search *s, uint32_t subject)
{
   return s->facts[$_impl_latest(s, subject)].bits;
}

/* Whether a fact settles any of the bits `mask`; or, for no bits, whether its subject has a value. */
static inline bool
$_impl_is_behind(const struct $_impl_search *s, uint32_t number, struct $_u128 mask)
{
   const struct $_impl_fact *fact = &s->facts[number];

   if (!fact->previous && ($_impl_is_zero(mask) || fact->bits.state == $$_IMPL_NONE))
      return true;
   return $_impl_overlaps($_impl_without(fact->bits.mask, s->facts[fact->previous].bits.mask), mask);
}

/* Makes what follows rest on the facts behind the bits `mask` of the subject of `latest`. */
static void
$_impl_rest_on(struct $_impl_search *s, uint32_t latest, struct $_u128 mask)
{
   uint32_t fact = latest;

   if ($_impl_is_zero(mask) || s->facts[latest].bits.state == $$_IMPL_NONE) {
      while (s->facts[fact].previous)
         fact = s->facts[fact].previous;
      $_impl_add_levels(&s->conflict, &s->facts[fact].conflict);
      return;
   }
   for (mask = $_impl_and(mask, s->facts[fact].bits.mask); !$_impl_is_zero(mask);) {
      const struct $_impl_fact *later = &s->facts[fact];
      const struct $_u128 rest = $_impl_and(mask, s->facts[later->previous].bits.mask);

      if (!$_impl_equal(rest, mask))
         $_impl_add_levels(&s->conflict, &later->conflict);
      fact = later->previous;
      mask = rest;
   }
}

/* As `asked`, and what follows rests on it. */
static inline struct $_impl_bits
$_impl_wanted(struct $_impl_search *s, uint32_t term)
{
   const uint32_t latest = $_impl_latest(s, term);

   $_impl_rest_on(s, latest, $_impl_all);
   $_impl_rest_on(s, latest, $_impl_zero);
   return s->facts[latest].bits;
}

/* Records that `subject` has `bits`, which include all that was asked of it before. */
static inline void
$_impl_add_fact(struct $_impl_search *s, uint32_t subject, struct $_impl_bits bits)
{
   uint16_t *head = &s->buckets[$_impl_bucket(subject)];
   const uint16_t previous = (uint16_t)$_impl_latest(s, subject);
   const struct $_impl_fact fact = {bits, s->conflict, subject, s->now.origin, *head, previous};

   if ($_impl_has_room(s, s->now.facts, $$_IMPL_FACTS)) {
      s->facts[++s->now.facts] = fact;
      *head = (uint16_t)s->now.facts;
   }
}

static inline void
$_impl_undo(struct $_impl_search *s, const struct $_impl_mark *mark)
{
   for (uint32_t fact = s->now.facts; fact > mark->facts; fact--)
      s->buckets[$_impl_bucket(s->facts[fact].subject)] = s->facts[fact].in_bucket;
   for (uint32_t i = 0; s->now.done > mark->done && i < mark->tasks; i++) {
      if (s->tasks[i].turn >= mark->done)
         s->tasks[i].turn = $$_IMPL_NOTHING;
   }
   s->now = *mark;
}

/*
 * Puts a task on the agenda. Pool entries come first, and whatever freezes defaults comes after
 * every real constraint. Deep terms come before those that they are made of, so that a table hears
 * all that is wanted of it before its row is chosen.
 */
static void
$_impl_add_task(struct $_impl_search *s, enum $_impl_work work, uint32_t term, uint32_t other)
{
   struct $_impl_task task = {s->conflict, work, term, other, 0, 0, $$_IMPL_NOTHING, s->now.origin};
   const uint32_t operation = $_impl_operation(term);
   uint32_t stage = 0, depth = 0;

   if (work != $$_IMPL_REALISE) {
      stage = 2 + $_impl_min(work, $$_IMPL_VERIFY);
      depth = work == $$_IMPL_GIVE_DEFAULT ? s->now.tasks : 0;
   } else if (operation != $$_IMPL_OPERATION_ENTRY) {
      stage = operation == $$_IMPL_OPERATION_PICK || operation == $$_IMPL_OPERATION_ROW ? 1 : 2;
      depth = $_impl_depth(term);
      task.row = operation == $$_IMPL_OPERATION_PICK ? $_impl_a(term) : 0;
   }
   task.rank = stage << 16 | (0xffff - depth);
   if ($_impl_has_room(s, s->now.tasks, $$_IMPL_TASKS))
      s->tasks[s->now.tasks++] = task;
}

/* A number by which origins are in the order of the text. */
static inline uint64_t
$_impl_position(struct $_impl_origin origin)
{
   return (uint64_t)origin.statement << 32 | (uint32_t)origin.start << 16 | origin.end;
}

/* Among faults at one point, the one that says most has the greatest. */
static uint32_t
$_impl_weight(enum $_impl_fault fault)
{
   switch (fault) {
   case $$_IMPL_UNKNOWN:
   case $$_IMPL_UNEXPECTED:
      return 0;
   case $$_IMPL_MISFIT:
      return 1;
   case $$_IMPL_CONFLICT:
      return 2;
   case $$_IMPL_REFUSED:
   case $$_IMPL_SHADOWED:
      return 3;
   default:
      return 4;
   }
}

/* Notes a failure if the job explains them, and says whether none has come further. */
static bool
$_impl_note(struct $_impl_search *s, enum $_impl_fault fault, struct $_impl_origin origin,
            uint32_t detail)
{
   const struct $_impl_failure failure = {fault, origin, detail};
   const bool is_settling = s->now.done > 0;
   struct $_impl_notes *notes = s->job->notes;

   if (!notes || s->is_quiet)
      return false;

   /* An operand that was read and does not fit has come further than a spelling that ends with it. */
   const uint32_t weight = $_impl_weight(fault);
   const uint64_t in_text = (uint64_t)origin.statement << 16 | (2u * origin.end + (weight > 0));
   const uint64_t progress = is_settling ? (uint64_t)(1 + s->now.level) << 32 : in_text;
   const uint64_t rank = fault == $$_IMPL_TOO_LARGE ? UINT64_MAX : 8 * progress + weight + 1;

   if (fault == $$_IMPL_POOL_FULL)
      notes->last_full_pool = failure;
   if (rank > notes->rank) {
      notes->rank = rank;
      notes->furthest = failure;
      notes->table = is_settling ? s->table : $$_IMPL_NOTHING;
      notes->rival_count = 0;
   }
   return rank == notes->rank;
}

/* Fails, at the text that the present constraint comes from. */
static inline bool
$_impl_refuse(struct $_impl_search *s, enum $_impl_fault fault)
{
   $_impl_note(s, fault, s->now.origin, 0);
   return false;
}

static inline void
$_impl_add_rival(struct $_impl_notes *notes, struct $_impl_origin rival)
{
   const uint64_t position = $_impl_position(rival);
   uint32_t at = 0;

   while (at < notes->rival_count && $_impl_position(notes->rivals[at]) < position)
      at++;
   if (notes->rival_count == $$_IMPL_RIVALS || position == $_impl_position(notes->furthest.origin) ||
       (at < notes->rival_count && $_impl_position(notes->rivals[at]) == position))
      return;
   for (uint32_t i = notes->rival_count++; i > at; i--)
      notes->rivals[i] = notes->rivals[i - 1];
   notes->rivals[at] = rival;
}

/* Notes that the facts up to `latest` have the bits `mask` otherwise than is asked now. */
static void
$_impl_note_conflict(struct $_impl_search *s, uint32_t latest, struct $_u128 mask)
{
   const struct $_impl_origin own = s->now.origin;
   /* An operand at odds with itself was only read the wrong way. */
   bool is_misread = s->now.done == 0;

   for (uint32_t fact = latest; fact; fact = s->facts[fact].previous) {
      const struct $_impl_origin rival = s->facts[fact].origin;

      if ($_impl_is_behind(s, fact, mask))
         is_misread &= rival.statement == own.statement && own.start <= rival.start && rival.end <= own.end;
   }
   if (is_misread || !$_impl_note(s, $$_IMPL_CONFLICT, own, 0))
      return;
   for (uint32_t fact = latest; fact; fact = s->facts[fact].previous) {
      if ($_impl_is_behind(s, fact, mask))
         $_impl_add_rival(s->job->notes, s->facts[fact].origin);
   }
}

/* Adds `wanted` to what is asked of `subject`. If nothing is, it adds it to the bits `base`. */
static inline bool
$_impl_merge(struct $_impl_search *s, uint32_t subject, struct $_impl_bits wanted,
             struct $_impl_bits base)
{
   const uint32_t latest = $_impl_latest(s, subject);
   const struct $_impl_bits old = latest ? s->facts[latest].bits : base;

   if ((latest && old.state != wanted.state) || $_impl_differ(old, wanted)) {
      $_impl_rest_on(s, latest, $_impl_differences(old, wanted));
      if (s->job->notes)
         $_impl_note_conflict(s, latest, $_impl_differences(old, wanted));
      return false;
   }
   if (!latest || !$_impl_covers(old.mask, wanted.mask))
      $_impl_add_fact(s, subject, wanted.state == $$_IMPL_SOME ? $_impl_meet(old, wanted) : wanted);
   return true;
}

