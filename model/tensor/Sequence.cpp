#include "model/tensor/Sequence.h"

#include "model/core/Error.h"

namespace netloupe {
namespace {

struct SequenceSource final : TensorSource {
    explicit SequenceSource(std::vector<Tensor> all) : members(std::move(all)) {}

    void read(std::int64_t, std::int64_t, std::byte*) const override
    {
        fail(Tr::tr("Values of type %1 cannot be read."), ElementType::Variant);
    }

    std::vector<Tensor> members;
};

} // namespace

Tensor unlikeSequence(std::vector<Tensor> members)
{
    return {.type = ElementType::Variant, .source = std::make_shared<SequenceSource>(std::move(members))};
}

std::vector<Tensor> sequenceMembers(const Tensor& tensor)
{
    if (const auto* sequence = dynamic_cast<const SequenceSource*>(tensor.source.get()))
        return sequence->members;
    return tensor.hasValues() ? std::vector{tensor} : std::vector<Tensor>();
}

} // namespace netloupe
