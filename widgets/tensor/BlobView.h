#pragma once

#include "model/core/Bytes.h"
#include "model/workspace/Job.h"

#include <QAbstractScrollArea>

namespace netloupe {

/// Bytes as hex and text side by side, or as lines of text. Only what is in view is read.
class BlobView : public QAbstractScrollArea {
    Q_OBJECT

public:
    explicit BlobView(QWidget* parent = nullptr);

    /// Chooses the text view if the bytes begin as text does.
    void setBytes(BytesPtr bytes);
    void setShowsText(bool showsText);
    /// What is on the screen.
    QStringList visibleLines() const;

Q_SIGNALS:
    void modeChanged(bool showsText);
    void failed(const QString& message);

protected:
    void paintEvent(QPaintEvent* event) override;
    void resizeEvent(QResizeEvent* event) override;
    void scrollContentsBy(int dx, int dy) override;

private:
    int lineCount() const;
    std::int64_t bytesPerStep() const;
    std::int64_t offset() const;
    void updateScrollBar();
    void fetch();

    BytesPtr m_bytes;
    bool m_showsText = false;
    bool m_choosesMode = false;
    /// The bytes around what is in view.
    QByteArray m_window;
    std::int64_t m_windowStart = 0;
    Job m_job;
};

} // namespace netloupe
