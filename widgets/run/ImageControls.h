#pragma once

#include "model/run/RunChoices.h"

#include <QWidget>

class QCheckBox;
class QComboBox;
class QLabel;
class QLineEdit;

namespace netloupe {

/// How a picture is fitted to an input, beside a preview of what the model will get.
class ImageControls : public QWidget {
    Q_OBJECT

public:
    explicit ImageControls(QWidget* parent = nullptr);

    /// Throws Error if the mean or deviation is mistyped.
    ImageOptions options() const;
    bool hasChosenRange() const;
    /// Takes the range, mean, deviation and channel order.
    void setConvention(const ImageOptions& options);
    ImageChoice choice() const;
    void setChoice(const ImageChoice& chosen);
    void setPreview(const QImage& image);
    /// Mean, deviation and channel order are also shown while they are set.
    void showDetails(bool ofRange, bool ofAlpha);

Q_SIGNALS:
    void changed();

private:
    QLabel* m_preview;
    QComboBox* m_resize;
    QComboBox* m_range;
    QComboBox* m_alpha;
    QLineEdit* m_mean;
    QLineEdit* m_deviation;
    QCheckBox* m_bgr;
    QWidget* m_details;
};

} // namespace netloupe
