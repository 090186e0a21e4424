#include "io/formats/pytorch/AtenOperators.h"

#include "io/formats/pytorch/operators.tsv.h"

namespace netloupe::pytorch {

const OperatorTable& atenOperators()
{
    static const OperatorTable table(embedded::pytorch_operators_tsv);
    return table;
}

} // namespace netloupe::pytorch
