/*
 * The encoder finds the bits of one word or bundle, in two phases. First it matches each line
 * against its script, and every hole and row on the way constrains a term. A constraint goes
 * straight to the bits where that takes no choice. Otherwise it waits on the agenda, whose choices
 * then pick pool entries and table rows, solve equations and apply defaults.
 *
 * The order of all choices is that of `isa asm`, and is part of the listing format.
 */

/* How much one search can keep. A word or bundle that needs more is refused. */
enum {
   $$_IMPL_FACTS = 1024,
   $$_IMPL_TASKS = 320,
   $$_IMPL_BUCKET_BITS = 9,
   /* The other operands that a conflict names. */
   $$_IMPL_RIVALS = 4
};

enum $_impl_fault {
   $$_IMPL_NO_FAULT,
   $$_IMPL_UNKNOWN,
   $$_IMPL_UNEXPECTED,
   $$_IMPL_INCOMPLETE,
   $$_IMPL_MISFIT,
   $$_IMPL_CONFLICT,
   $$_IMPL_REFUSED,
   $$_IMPL_SHADOWED,
   $$_IMPL_POOL_FULL,
   $$_IMPL_NO_LAYOUT,
   $$_IMPL_UNBOUND,
   $$_IMPL_TOO_LARGE,
   $$_IMPL_REBOUND,
   $$_IMPL_UNSETTLED,
   $$_IMPL_BUFFER_FULL,
   $$_IMPL_OUT_OF_ORDER,
   $$_IMPL_NO_SUCH_PLACE
};

/* A stretch of one statement. An empty one at 0 is the whole statement. */
struct $_impl_origin {
   uint16_t statement, start, end;
};

/* A failure. `detail` is the term of the `where` line, or the pool. */
struct $_impl_failure {
   enum $_impl_fault fault;
   struct $_impl_origin origin;
   uint32_t detail;
};

/* The failure at which a search has come furthest. */
struct $_impl_notes {
   uint64_t rank;
   struct $_impl_failure furthest, last_full_pool;
   /* The table whose row was being chosen, or nothing. */
   uint32_t table;
   /* For a conflict, the other operands, in the order of the text. */
   uint32_t rival_count;
   struct $_impl_origin rivals[$$_IMPL_RIVALS];
};

/* One line, with the script that it must match and the site that it stands at. */
struct $_impl_statement {
   const char *text;
   const uint8_t *rules;
   uint32_t rule_count, line, script, site;
};

enum $_impl_purpose {
   /* The size that an item starts with. It reads no code, and a label ahead is as near as can be. */
   $$_IMPL_DRAFT,
   $$_IMPL_SOLVE,
   /* To see whether a line is spelled as it must be, whatever its operands. */
   $$_IMPL_SPELL
};

/* A word or bundle to encode, and what has come of it. */
struct $_impl_job {
   const struct $_asm *code;
   enum $_impl_purpose purpose;
   /* Set if the job is to explain a failure. */
   struct $_impl_notes *notes;
   /* Where it stands, and the fewest bytes that it may have. */
   uint32_t offset, least_size;
   /* The size of its smallest form. In a draft, every label that is not bound is so far ahead. */
   uint32_t smallest;

   bool is_solved, is_too_large, reads_label;
   uint32_t size, reach, sight_count, entry_count, statement_count;
   struct $_impl_sight sights[$$_IMPL_SIGHTS];
   uint8_t bytes[$$_IMPL_BUNDLE_BYTES];
   /* What it needs of the program's pools. */
   struct {
      uint32_t cell;
      struct $_impl_bits bits;
   } entries[$$_IMPL_LINES];
   struct $_impl_statement statements[$$_IMPL_LINES];
};

/* A set of choices, by level. Levels 256 apart share a bit, which only makes the search retry more. */
struct $_impl_levels {
   uint64_t words[4];
};

/* One constraint on a term or a cell. That on a table's row says which row was chosen. */
struct $_impl_fact {
   /* All that is asked of the subject, by this fact and those before it. */
   struct $_impl_bits bits;
   /* The choices that it rests on. */
   struct $_impl_levels conflict;
   uint32_t subject;
   struct $_impl_origin origin;
   /* The fact before it in its bucket, and the one before it about its subject. */
   uint16_t in_bucket, previous;
};

/* Where matching stands: the byte of a statement, the next element, and the innermost frame. */
struct $_impl_cursor {
   uint32_t statement, at, element, frame;
};

/* When the text of a row has matched, the row is taken, and matching goes on from `outer`. */
struct $_impl_frame {
   uint32_t row, index;
   struct $_impl_cursor outer;
};

enum $_impl_work {
   /* Make the term what is asked of it. */
   $$_IMPL_REALISE,
   /* Give the term, which is more than bits, the default `other`. */
   $$_IMPL_GIVE_DEFAULT,
   /* Choose among the sets of keys of row `other`. */
   $$_IMPL_CHOOSE_KEYS,
   /* Solve for the first free name, with the others at their defaults. */
   $$_IMPL_FORCE,
   /* See that no row above the `else` row `other` takes its bits; and that for an empty text. */
   $$_IMPL_VERIFY,
   $$_IMPL_VERIFY_SILENT
};

/* Something that is left to do, and why. */
struct $_impl_task {
   struct $_impl_levels conflict;
   enum $_impl_work work;
   uint32_t term, other;
   /* The lowest goes first, and of equal ones the oldest. */
   uint32_t rank;
   /* If it is about a column of a table, the term of that table's row; else 0. */
   uint32_t row;
   /* How many tasks were done before it; nothing while it is open. */
   uint32_t turn;
   struct $_impl_origin origin;
};

/* A `default` line. `cell` is where its target lies, or 0 if that depends on the bits. */
struct $_impl_default {
   uint32_t target, value, cell;
   /* Set while its value is worked out, as two fields may default to each other. */
   bool is_busy;
};

/* How far a search has come. Facts and frames count from 1, so that 0 names none. */
struct $_impl_mark {
   uint32_t facts, frames, tasks, done, defaults, warnings;
   /* That of the agenda's next choice. The choices within a line have the index of its statement. */
   uint32_t level;
   /* The text that the present constraint comes from. */
   struct $_impl_origin origin;
};

/* What is chosen among. Each option has a number, and they are tried by rising number. */
enum $_impl_among {
   $$_IMPL_AMONG_NOTHING,
   /* The texts of the choice `other`: those in `rows`, those that its trie gives, or all. */
   $$_IMPL_AMONG_FEW_TEXTS,
   $$_IMPL_AMONG_TRIE_TEXTS,
   $$_IMPL_AMONG_ALL_TEXTS,
   /* The strings in the list `other`. */
   $$_IMPL_AMONG_SYMBOLS,
   /* The readings of the hole `other` by `numbers` lines, and last the plain one. */
   $$_IMPL_AMONG_SPELLINGS,
   /* The entries below `count`. `other` counts the placements when an empty one was last tried. */
   $$_IMPL_AMONG_ENTRIES,
   /* The rows below `count` that are not in `rows`. One past the last is that none matches. */
   $$_IMPL_AMONG_ROWS,
   /* Each set of keys of each row, for a table that is asked for a row and for no column. */
   $$_IMPL_AMONG_OWN_ROWS,
   /* For the row `other`, which is taken: the defaults, and then each of its sets of keys. */
   $$_IMPL_AMONG_KEYS,
   /* To give the term the default `other`, or not. */
   $$_IMPL_AMONG_DEFAULTS,
   /* Each side of an operation takes its defaults, and the other is solved; then comes a trial. */
   $$_IMPL_AMONG_SIDES,
   /* The defaults, and then `count` values of the free bits, until it holds or is the row `other`. */
   $$_IMPL_AMONG_TRIALS,
   /* The values of the free bits that give what is asked. `count` of them have been offered. */
   $$_IMPL_AMONG_WAYS
};

/* A choice about `term` that has options left. */
struct $_impl_point {
   enum $_impl_among among;
   uint32_t term, other, count, level;
   /* The least option that has not been tried. */
   uint32_t next;
   uint64_t rows;
   /* What the choice itself rests on, and what its options have failed for. */
   struct $_impl_levels before, failures;
   struct $_impl_mark mark;
   struct $_impl_cursor cursor;
};

/* One try at a job, with its size assumed: text may depend on where a bundle ends, and the reverse. */
struct $_impl_attempt {
   /* Whether the program's pools may grow. */
   bool is_open;
   /* Whether empty entries of a bundle's pool count as alike, and whether one was skipped for it. */
   bool may_prune, has_pruned;
   bool has_read_size;
   uint32_t size_index, size, steps;
   /* How often the agenda has had all its pool entries chosen. */
   uint32_t placements;
};

/* What a search does next. */
enum $_impl_next {
   $$_IMPL_BACKTRACK,
   $$_IMPL_MATCH,
   $$_IMPL_AGENDA,
   $$_IMPL_OPTION,
   $$_IMPL_SOLVED
};

struct $_impl_search {
   struct $_impl_job *job;
   struct $_impl_shape shape;
   struct $_impl_attempt attempt;
   struct $_impl_mark now;
   struct $_impl_cursor cursor;
   /* The choices that what is being done rests on. */
   struct $_impl_levels conflict;
   /* Whether numbers are also read as the `numbers` lines allow. */
   bool has_spellings;
   bool is_full, is_quiet, has_used_default, has_read_place, has_read_lines;
   uint32_t point_count;
   /* The table whose row was last chosen, or nothing. */
   uint32_t table;
   /* The size of the result, and how many facts it rests on. */
   uint32_t solved_size, solved_facts;
   /* The latest fact of each bucket. */
   uint16_t buckets[1 << $$_IMPL_BUCKET_BITS];

   /* Only what is in use of the rest is ever written. */
   uint8_t bytes[$$_IMPL_BUNDLE_BYTES];
   struct $_impl_fact facts[$$_IMPL_FACTS + 1];
   struct $_impl_frame frames[$$_IMPL_FACTS + 1];
   struct $_impl_point points[$$_IMPL_TASKS];
   struct $_impl_task tasks[$$_IMPL_TASKS];
   struct $_impl_default defaults[$$_IMPL_TASKS];
   /* The conditions of `warn` lines. */
   uint32_t warnings[$$_IMPL_TASKS];
};

/* Whether a stack that has `count` of `capacity` items can take another. If not, the search ends. */
static inline bool
$_impl_has_room(struct $_impl_search *s, uint32_t count, uint32_t capacity)
{
   s->is_full |= count == capacity;
   return count < capacity;
}

static inline uint64_t
$_impl_here(const struct $_impl_search *s)
{
   return s->job->code->origin + s->job->offset;
}

/* The address after the word or bundle, at the size that is assumed. */
static inline uint64_t
$_impl_end(const struct $_impl_search *s)
{
   return $_impl_here(s) + s->attempt.size;
}

/* Notes that the outcome of a job depends on a thing. */
static void
$_impl_see(struct $_impl_job *job, uint16_t kind, uint32_t key)
{
   for (uint32_t i = 0; i < job->sight_count; i++) {
      const struct $_impl_sight *sight = &job->sights[i];

      if (sight->kind == $$_IMPL_SEES_ALL || (sight->kind == kind && sight->key == key))
         return;
   }
   if (job->sight_count == $$_IMPL_SIGHTS) {
      job->sight_count = 0;
      kind = $$_IMPL_SEES_ALL;
   }
   job->sights[job->sight_count++] = $_impl_look(job->code, kind, key, job->offset);
}

