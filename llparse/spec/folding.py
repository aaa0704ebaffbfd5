"""Which releases apply which rules when they fold a constant expression."""

from llparse.spec.releases import Feature

FOLDS_TO_POISON = Feature("arithmetic with no result gives 'poison', not 'undef'", since=13)
LANES_FOLD_TO_POISON = Feature("a lane that is not there gives 'poison', not 'undef'", since=12)

# ---- Casts

POINTER_ROUND_TRIPS = Feature("'ptrtoint' and 'inttoptr' cancel through 64 bits", until=21)
CASTS_SKIP_ZERO_OFFSETS = Feature("a cast looks through zero indices", until=17)
TRUNCATES_BYTEWISE = Feature("'trunc' looks into shifts and masks", until=17)
ALL_ONES_TO_SCALARS = Feature("a 'bitcast' of all ones to a scalar", since=20)
DROPS_TRAILING_DOUBLE = Feature("'fptrunc' reads only the first half of a 'ppc_fp128'", until=17)
FLOATS_TO_FLOATS = Feature("a 'bitcast' between two float types", since=23)
BITCASTS_ALL_LANES = Feature("a 'bitcast' of each lane of an expression", until=17)
CASTS_ALL_LANES = Feature("a cast of each lane of an expression or a scalable splat", since=21)

# ---- Arithmetic

IDENTITIES_FIRST = Feature("'undef | 0' is 'undef', since identities come first", since=10)
UNDEF_BY_LANE = Feature("an 'undef' vector is taken lane by lane", since=8)
QUIETS_NANS = Feature("a NaN operand comes out quiet", since=11)
KEEPS_NAN_SIGNS = Feature("'fsub' keeps the sign of a NaN on its right", since=10)
NEGATES = Feature("'fneg' is folded", since=9)
RIGHT_IDENTITIES = Feature("'x << 0', and 'x - 0' on whole vectors", since=18)
NEGATES_SCALABLE = Feature("'fneg' of a scalable splat", since=20)
DIVISOR_LANES = Feature("one zero lane of a divisor makes all lanes poison", until=19)
BOOLEAN_PRODUCTS = Feature("'mul' of 'i1' is 'and'", until=17)
FUNCTIONS_ALIGNED_TO_4 = Feature("a function's address is a multiple of 4", until=21)

# ---- Comparisons

COMPARES_THROUGH_CASTS = Feature("a comparison looks through casts", until=17)

# ---- Vectors

UNDEF_ARMS = Feature("'select' passes over 'undef' even for what may be poison", until=11)
EXTRACTS_FROM_ZEROS = Feature("any lane of zeros is zero, even one that is not there", until=8)
EXTRACTS_ADDRESSES = Feature("'extractelement' looks into 'getelementptr'", since=10)
INSERTS_ZERO_INTO_ZEROS = Feature("a zero put anywhere into zeros changes nothing", since=15)
EXTRACTS_INSERTED = Feature("'extractelement' looks into 'insertelement'", since=12)
SHUFFLES_SCALABLE = Feature("a scalable 'shufflevector' of a zero lane is zeros", since=14)
POISON_MASKS = Feature("an undefined mask gives 'poison'", since=17)
WIDE_SPLAT_INDEX = Feature("a scalable splat inserts at 'i64 0', not 'i32 0'", since=16)
SCALABLE_POISON = Feature("a scalable splat of 'poison' is not 'undef'", since=21)
SCALABLE_UNDEFINED_SPLATS = Feature("a scalable splat of 'undef' or 'poison'", since=21)

# ---- getelementptr

INBOUNDS_UNDEF_IS_POISON = Feature("'inbounds' on 'undef' gives 'poison'", 13, 18)
POISON_BASES = Feature("an address within 'poison' is not 'undef'", since=13)
SCALAR_FIELDS = Feature("the index of a field is a scalar, even among vectors", since=11)
KEEPS_INRANGE = Feature("zero indices stay for the sake of 'inrange'", since=16)
NULL_IGNORES_INRANGE = Feature("zero indices on 'null' give 'null', even with 'inrange'", until=17)
MERGES_ADDRESSES = Feature("nested 'getelementptr' merge if the outer starts with zero", until=18)
ADDS_INDICES = Feature("nested 'getelementptr' merge by adding two indices", until=18)
CARRIES_INDICES = Feature("an index beyond its array carries into the one before", until=18)
OVERRUNS_EMPTY_ARRAYS = Feature("any index is within an empty array", until=16)
INFERS_INBOUNDS = Feature("'inbounds' is inferred on a variable", until=18)
INBOUNDS_NEEDS_OWN_TYPE = Feature("'inbounds' is only inferred for the variable's type", since=17)
