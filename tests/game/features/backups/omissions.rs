//! Whatever a backup, an import or a spreadsheet leaves out is named in the Backup dialog.

use huarong::{
    features::{
        backups::ExportForm,
        pictures::{Mosaic, Picture},
    },
    store::LocalStorage,
};

use crate::{
    features::backups::restoring::{export, import},
    store::database::long_serving,
    support::{
        Tab,
        photos::{jpeg, sunset},
        sized, veteran,
    },
};

fn report(tab: &mut Tab, form: ExportForm) -> String {
    tab.click("open", "backup-dialog");
    export(tab, form);
    tab.page.read("tally")
}

#[test]
fn an_import_says_that_it_kept_this_devices_photo_and_settings() {
    let [mut old_phone, mut new_phone] = [(); 2].map(|()| Tab::new(sized("")));
    old_phone.use_photo(jpeg());
    old_phone.click("theme", "dark");
    let backup = export(&mut old_phone, ExportForm::Backup);
    assert_eq!(import(&mut old_phone, &backup), "0 added.");

    let own = Picture::Mosaic(Mosaic::of(&sunset()));
    new_phone.use_photo(own.clone());
    new_phone.click("theme", "light");
    let said = import(&mut new_phone, &backup);
    assert!(
        said.contains("The backup's photo was left out") && said.contains("Where settings differ"),
        "{said}"
    );
    assert_eq!(new_phone.picture(), Some(own));
    assert_eq!(new_phone.app.records.setting("game_pictures"), None);
}

#[test]
fn a_spreadsheet_says_when_the_database_could_not_be_read() {
    let store = long_serving();
    assert_eq!(report(&mut Tab::open(&store, sized("")), ExportForm::Spreadsheet), "");
    store.database().is_failing.set(true);
    let said = report(&mut Tab::open(&store, sized("")), ExportForm::Spreadsheet);
    assert!(said.starts_with("Older results or replays could not be read"), "{said}");
}

#[test]
fn every_form_counts_the_entries_that_it_could_not_read() {
    let store = veteran(3, 2);
    store.set("huarong:2:result:2", "damaged").unwrap();
    let mut tab = Tab::open(&store, sized(""));
    for form in [ExportForm::Backup, ExportForm::Text, ExportForm::Spreadsheet] {
        let said = report(&mut tab, form);
        assert!(said.starts_with("1 stored entry could not be read, and is left out."), "{said}");
    }
}
