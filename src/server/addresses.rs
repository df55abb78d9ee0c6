//! Which of the computer's addresses to show to pupils.

use std::net::{IpAddr, SocketAddr};

use netdev::{Interface, interface::types::InterfaceType};

use crate::session::devices::{Address, AddressKind, Listening};

/// How VPNs' adapters begin on Linux and macOS, and what they are called on Windows, where many pass for Ethernet.
const VPN_NAMES: &[&str] =
    &["tun", "tap", "utun", "wg", "ppp", "ipsec", "tailscale", "zt", "cscotun", "gpd", "nordlynx"];
const VPN_WORDS: &[&str] = &[
    "vpn",
    "wireguard",
    "wintun",
    "tap-windows",
    "tailscale",
    "zerotier",
    "hamachi",
    "anyconnect",
    "fortinet",
    "pangp",
    "juniper",
    "zscaler",
    "check point",
    "warp",
];
/// The same for the adapters of virtual machines and containers.
const MACHINE_NAMES: &[&str] =
    &["docker", "br-", "veth", "virbr", "vboxnet", "vmnet", "vmenet", "vnic", "lxc", "lxd", "podman", "cni"];
const MACHINE_WORDS: &[&str] = &["virtualbox", "vmware", "hyper-v", "vethernet", "wsl", "parallels", "loopback"];

/// Interfaces are read only when all of them are listened on.
pub(super) fn describe(bound: SocketAddr, public: Option<String>) -> Listening {
    let interfaces = if bound.ip().is_unspecified() { netdev::get_interfaces() } else { Vec::new() };
    let own = match bound.ip() {
        address if address.is_unspecified() => ranked(&interfaces),
        address if address.is_loopback() => vec![(address, AddressKind::Loopback)],
        address => vec![(address, AddressKind::Wired)],
    };
    let own = own
        .into_iter()
        .map(|(ip, kind)| Address { url: format!("http://{}", SocketAddr::new(ip, bound.port())), kind });
    Listening {
        port: bound.port(),
        addresses: public.map(|url| Address { url, kind: AddressKind::Public }).into_iter().chain(own).collect(),
        has_vpn: interfaces.iter().any(|interface| is_live(interface) && is_vpn(interface)),
    }
}

/// Networks with a router come first, and among them Wi-Fi, which is where pupils are.
/// The default route says nothing, since a VPN takes it.
fn ranked(interfaces: &[Interface]) -> Vec<(IpAddr, AddressKind)> {
    let is_wireless = |interface: &Interface| interface.if_type == InterfaceType::Wireless80211;
    let mut real: Vec<&Interface> =
        interfaces.iter().filter(|each| is_live(each) && !is_vpn(each) && !is_of_virtual_machine(each)).collect();
    real.sort_by_key(|interface| (interface.gateway.is_none(), !is_wireless(interface)));
    let addresses = real.into_iter().flat_map(|interface| {
        let kind = if is_wireless(interface) { AddressKind::Wireless } else { AddressKind::Wired };
        interface.ipv4_addrs().into_iter().filter(|ip| !ip.is_link_local()).map(move |ip| (ip.into(), kind))
    });
    addresses.collect()
}

fn is_live(interface: &Interface) -> bool {
    interface.is_up() && interface.is_running() && !interface.is_loopback() && interface.has_ipv4()
}

fn is_vpn(interface: &Interface) -> bool {
    interface.is_tun()
        || matches!(interface.if_type, InterfaceType::Tunnel | InterfaceType::Ppp | InterfaceType::ProprietaryVirtual)
        || is_called(interface, VPN_NAMES, VPN_WORDS)
}

/// A host's side of a virtual network has no router. One that has is the computer's real way out: Hyper-V's external
/// switch, or the adapter of a computer that is itself virtual.
fn is_of_virtual_machine(interface: &Interface) -> bool {
    let has_virtual_maker = interface.mac_addr.is_some_and(|mac| netdev::net::db::oui::is_virtual_mac(&mac));
    interface.gateway.is_none() && (has_virtual_maker || is_called(interface, MACHINE_NAMES, MACHINE_WORDS))
}

fn is_called(interface: &Interface, beginnings: &[&str], words: &[&str]) -> bool {
    let mut labels =
        [&interface.friendly_name, &interface.description].into_iter().flatten().map(|text| text.to_lowercase());
    beginnings.iter().any(|beginning| interface.name.starts_with(beginning))
        || labels.any(|label| words.iter().any(|word| label.contains(word)))
}

#[cfg(all(test, target_os = "linux"))]
mod tests {
    use super::*;

    fn interface(name: &str, label: &str, address: &str, kind: InterfaceType, has_router: bool) -> Interface {
        const UP_AND_RUNNING: u32 = 0x41;
        Interface {
            name: name.into(),
            description: Some(label.into()),
            if_type: kind,
            ipv4: vec![format!("{address}/24").parse().unwrap()],
            flags: UP_AND_RUNNING,
            gateway: has_router.then(netdev::NetworkDevice::new),
            ..Interface::dummy()
        }
    }

    #[test]
    fn the_address_shown_is_never_that_of_a_vpn_or_a_virtual_machine() {
        use InterfaceType::{Ethernet, Tunnel, Wireless80211};
        let interfaces = [
            Interface {
                default: true,
                ..interface("{A}", "Cisco AnyConnect Virtual Miniport", "10.8.0.2", Ethernet, true)
            },
            interface("wg0", "", "10.9.0.2", Ethernet, false),
            interface("corp", "", "10.10.0.2", Tunnel, true),
            interface("docker0", "", "172.17.0.1", Ethernet, false),
            interface("{B}", "VirtualBox Host-Only Ethernet Adapter", "192.168.56.1", Ethernet, false),
            interface("{C}", "Hyper-V Virtual Ethernet Adapter", "172.20.0.1", Ethernet, false),
            interface("{D}", "Microsoft Wi-Fi Direct Virtual Adapter", "192.168.137.1", Wireless80211, false),
            interface("eth1", "", "169.254.3.4", Ethernet, false),
            Interface { flags: 0, ..interface("eth2", "", "192.168.9.9", Ethernet, true) },
            interface("eth0", "", "192.168.0.7", Ethernet, true),
            interface("wlan0", "", "192.168.1.23", Wireless80211, true),
        ];
        let shown: Vec<String> = ranked(&interfaces).iter().map(|(address, _)| address.to_string()).collect();
        assert_eq!(shown, ["192.168.1.23", "192.168.0.7", "192.168.137.1"]);
    }
}
