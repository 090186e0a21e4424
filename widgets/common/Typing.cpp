#include "widgets/common/Typing.h"

#include <QAbstractItemView>
#include <QLineEdit>

namespace netloupe {

void finishTyping(QWidget& window)
{
    for (QAbstractItemView* view : window.findChildren<QAbstractItemView*>()) {
        for (QLineEdit* editor : view->viewport()->findChildren<QLineEdit*>(Qt::FindDirectChildrenOnly)) {
            if (!editor->isVisible() || !editor->isModified())
                continue;
            Q_EMIT view->itemDelegate()->commitData(editor);
            Q_EMIT view->itemDelegate()->closeEditor(editor);
        }
    }
}

} // namespace netloupe
