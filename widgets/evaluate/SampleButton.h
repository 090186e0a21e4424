#pragma once

#include <QPushButton>

namespace netloupe {

class SampleSetting;
class Workspace;

/// Names the samples, and has all choices about them in its menu. A file or a folder can be dropped on it.
class SampleButton : public QPushButton {
public:
    SampleButton(Workspace& workspace, SampleSetting& setting);

    void chooseFile();
    void chooseFolder();

protected:
    void dragEnterEvent(QDragEnterEvent* event) override;
    void dropEvent(QDropEvent* event) override;

private:
    void fillMenu();
    void addPictureMenus();
    void takePath(const QString& path);
    void showSetting();

    Workspace& m_workspace;
    SampleSetting& m_setting;
};

} // namespace netloupe
