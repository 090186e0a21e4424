#pragma once

#include "model/edit/Draft.h"

namespace netloupe {

/// Several edits in one copy of a document, which is verified once. Their consequences (Consequences.h) are
/// drawn at the end, so nodes keep their numbers and one edit may mend another. The steps may read payloads.
/// They throw Error, and the batch is then of no further use.
class EditBatch {
public:
    EditBatch(const Revision& base, const EditSupport& support);

    /// As the edits so far have left it, but for its problems.
    const Document& document() const { return m_draft->document; }
    void add(const Edit& edit);
    Revision finish();

private:
    void checkShapes();
    void drawConsequences();

    Revision m_base;
    std::unique_ptr<Draft> m_draft;
    std::vector<Problem> m_unfitting;
    bool m_isEmpty = true;
    bool m_areShapesChecked = false;
};

} // namespace netloupe
