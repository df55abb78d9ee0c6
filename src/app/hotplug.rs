//! On X11, keeps winit's list of monitors up to date, so that a projector plugged in after the start is offered.

use winit::raw_window_handle::{HasDisplayHandle, RawDisplayHandle};
use x11_dl::xrandr::Xrandr;

/// winit asks for RandR's events, but Xlib throws them away until libXrandr has seen the connection. Without that
/// library, the list stays as it was at the start.
pub(super) fn follow_monitors(window: &impl HasDisplayHandle) {
    let Ok(handle) = window.display_handle() else { return };
    if let RawDisplayHandle::Xlib(xlib) = handle.as_raw()
        && let Some(display) = xlib.display
        && let Ok(library) = Xrandr::open()
    {
        let (mut first_event, mut first_error) = (0, 0);
        // SAFETY: `handle` vouches for an open Xlib connection, and this is the thread that uses it.
        // Xlib calls into the library from now on, and x11-dl never unloads it.
        unsafe { (library.XRRQueryExtension)(display.as_ptr().cast(), &mut first_event, &mut first_error) };
    }
}
