#pragma once

#include "model/edit/Revision.h"

namespace netloupe::test {

/// Containers ask nothing of the layers above.
class NoEditSupport final : public EditSupport {
public:
    std::vector<std::vector<std::optional<Tensor>>> inferShapes(const Model&, int,
                                                                std::vector<Problem>&) const override
    {
        return {};
    }
    bool canDeclareOutputs() const override { return false; }
    std::vector<Value> declareOutputs(const EncodedModel&, const Progress&) const override { return {}; }
    void runOnZeros(const EncodedModel&, const std::vector<Value>&) const override {}
    const Format& packageFormat() const override { return noFormat(); }
};

} // namespace netloupe::test
