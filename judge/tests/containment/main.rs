//! Misbehaving solutions, at both isolating levels, as root and as an ordinary user.

#![cfg(target_os = "linux")]

mod limits;
mod load;
mod setting;
#[path = "../support/mod.rs"]
mod support;
mod walls;

/// Runs each of a module's checks in every setting.
macro_rules! in_every_setting {
    ($($module:ident::$check:ident),* $(,)?) => {$(
        mod $check {
            use crate::setting::{Setting, User};

            fn run(level: &'static str, user: User) {
                if let Some(setting) = Setting::new(level, user) {
                    crate::$module::$check(&setting);
                }
            }

            #[test]
            fn namespaces_as_root() {
                run("namespaces", User::Root);
            }

            #[test]
            fn namespaces_as_user() {
                run("namespaces", User::Ordinary);
            }

            #[test]
            fn landlock_as_root() {
                run("landlock", User::Root);
            }

            #[test]
            fn landlock_as_user() {
                run("landlock", User::Ordinary);
            }
        }
    )*};
}

in_every_setting! {
    limits::running_on_is_tle,
    limits::printing_on_is_ole,
    limits::too_much_memory_is_mle,
    limits::crashing_is_re,
    limits::odd_but_right_programs_are_ac,
    limits::figures_are_the_programs_own,
    limits::a_busy_machine_gives_no_tle,
    walls::no_process_outlives_its_case,
    walls::the_machine_is_out_of_reach,
    walls::nothing_passes_between_cases,
    walls::compilers_are_contained,
    walls::forged_reports_are_plain_output,
    walls::an_interrupted_judge_leaves_nothing,
}

#[test]
fn the_limits_level_still_limits_and_warns() {
    let Some(setting) = setting::Setting::new("limits", setting::User::Ordinary) else { return };
    setting.expect(
        "time-limit = '500ms'\nmemory-limit = '32MB'\noutput-limit = '1MB'",
        &[
            ("spin 60000", "TLE", "CPU time"),
            ("take 64", "MLE", "32 MB"),
            ("flood 8", "OLE", "1 MB"),
            ("find-variable JUDGE_CACHE", "AC", ""),
        ],
    );
    let output = support::Output::of(setting.command(&["submit", "p", "misbehave.c"]), b"");
    support::assert_contains(&output.stdout, "Solutions were not isolated");
}
