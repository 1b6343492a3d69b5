static inline void
$_impl_operand(struct $_effects *effects, unsigned id, const char *name, enum $_role role, bool is_implicit)
{
   const struct $_operand operand = {name, role, is_implicit, false, {0, 0}, id};

   effects->operands[effects->operand_count++] = operand;
}

static inline void
$_impl_operand_value(struct $_effects *effects, struct $_u128 value)
{
   effects->operands[effects->operand_count - 1].has_value = true;
   effects->operands[effects->operand_count - 1].value = value;
}

static inline void
$_impl_access(struct $_effects *effects, bool reads, bool writes, uint64_t first, uint64_t count, uint64_t lanes)
{
   const struct $_access access = {(unsigned)first, (unsigned)count, (uint32_t)lanes, effects->operand_count - 1};

   if (reads && count > 0)
      effects->reads[effects->read_count++] = access;
   if (writes && count > 0)
      effects->writes[effects->write_count++] = access;
}

