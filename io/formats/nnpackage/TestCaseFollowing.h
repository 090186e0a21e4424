#pragma once

#include "model/edit/Revision.h"

namespace netloupe {

/// What becomes of one half of a package's test case when its ports have been edited.
struct FollowedTestCase {
    /// A port is new, or has another shape or type.
    bool isLost = false;
    /// One for each port; empty where the file can stay as it is.
    std::vector<Tensor> tensors;
};

FollowedTestCase followTestCase(const Revision& revision, const BytesPtr& file, bool areInputs);

} // namespace netloupe
