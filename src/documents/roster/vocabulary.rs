//! The words that tell a pupil from what stands around one, without case or accents.

use std::{collections::HashSet, sync::OnceLock};

pub(super) struct Words {
    text: &'static str,
    set: OnceLock<HashSet<&'static str>>,
}

impl Words {
    pub(super) const fn new(text: &'static str) -> Self {
        Self { text, set: OnceLock::new() }
    }

    pub(super) fn has(&self, word: &str) -> bool {
        self.set.get_or_init(|| self.text.split_whitespace().collect()).contains(word)
    }

    pub(super) fn any(&self, words: &[String]) -> bool {
        words.iter().any(|word| self.has(word))
    }
}

/// Common given names, less those that are as often family names. They are only ever evidence: no name is split by
/// them, and no row is left out or turned round unasked for having none.
pub(super) static GIVEN: Words = Words::new(include_str!("given-names.txt"));

/// Common family names, which are evidence in the same way.
pub(super) static FAMILY: Words = Words::new(include_str!("family-names.txt"));

/// The small words inside a name.
pub(super) static PARTICLES: Words =
    Words::new("d de del dels da das do dos di du la las les los l el al i y e van von der den ben bin ibn ait ould o");

pub(super) static FILLERS: Words = Words::new(
    "a as o os es s d de del dels l la les las los el els i y e and of the al en per por amb con in for teu teus tu tus \
     your n no",
);

pub(super) static PUPIL: Words = Words::new(
    "alumne alumna alumnes alumnat alumno alumnos alumnas alumnado alu alum alumn estudiant estudiants estudiante \
     estudiantes student students pupil pupils learner learners participant participants participante participantes \
     jugador jugadora jugadors jugadores player players nen nena nens nino nina ninos infant infants child children \
     fill filla hijo hija ikaslea ikasleak eleve",
);

/// What a system calls those who are not staff.
pub(super) static MEMBER: Words = Words::new(
    "member members membre miembro attendee assistent asistente presenter presentador moderador companys companeros \
     classmates delegat delegada delegado subdelegat subdelegada subdelegado repetidor repetidora nouvingut nouvinguda",
);

pub(super) static RELATIVE: Words = Words::new(
    "mare mares pare pares madre madres padre padres mama papa mother father parent parents guardian guardians \
     progenitor progenitora progenitors progenitores familia families familias familiar familiars family relative \
     responsable responsables representant representante contacte contacto contact emergencia emergency tutor \
     tutora tutors tutores tut carer carers mum mom dad",
);

pub(super) static STAFF: Words = Words::new(
    "professor professora professors professores professorat profesor profesora profesores profesoras profesorado prof \
     profe profes teacher teachers docent docents docente docentes tutor tutora tutors tutores cotutor cotutora \
     instructor staff claustre claustro director directora coordinador coordinadora orientador orientadora vetllador \
     vetlladora organizer organiser organitzador organizador owner propietari propietario manager gestor administrator \
     administrador admin aide proctor faculty sr sra mr mrs dna",
);

/// Words of titles, totals, legends and the margins of a page.
pub(super) static NOTE: Words = Words::new(
    "total totals totales suma sum recompte recuento count mitjana mitjanes mitja promedio average mean mediana \
     median moda desviacio desviacion maxim maxima maximo maximum max minim minima minimo minimum min desv global \
     general overall aprovats aprovat aprobados aprobado suspesos suspes suspensos suspenso passed failed presentats \
     presentados percentatge porcentaje percentage nota notes notas qualificacio qualificacions calificacion \
     calificaciones grade grades marks punts puntos points puntuacio puntuacion score possible pes peso ponderacio \
     ponderacion resum resumen summary resultats resultados results assolit assoliment notable excellent \
     sobresaliente suficient suficiente insuficient insuficiente data fecha date hora time pagina pag full hoja sheet \
     impres impreso impressio impresion printed generat generado generated actualitzat actualizado updated signatura \
     signat firma firmado fdo signature segell sello llegenda leyenda legend observacions observaciones comentaris \
     comentarios comments llista llistat lista listado list roster relacio relacion registre registro orla curs curso \
     course grup grups grupo grupos group groups classe clase class aula equip equips equipo equipos team taula mesa \
     table nivell nivel level trimestre term avaluacio evaluacion examen exam prova prueba test tasca tarea \
     assistencia asistencia attendance absents ausentes faltes faltas presents presentes nois noies chicos chicas \
     nenes ninas homes dones hombres mujeres boys girls institut instituto ins ies ceip cep sies escola escuela \
     collegi colegio school centre centro generalitat junta gobierno govern xunta ministerio departament departamento \
     department conselleria consejeria consorci comunidad educacio educacion ensenyament eso batxillerat bachillerato \
     primaria secundaria matematiques matematicas mates maths math mathematics tutoria materia materies assignatura \
     asignatura optativa taller reforc refuerzo desdoblament desdoble ciencies ciencias tecnologia angles ingles \
     catala valencia llengua lengua torneig torneo tournament excursio excursion sortida salida colonies meeting \
     reunio reunion jefatura estudis estudios criteri criterio activitat actividad activities horari horario nese nee \
     neae acnee repetidor repetidora repetidors repetidores delegat delegada delegado baixa baixes baja bajas altes \
     altas pendent pendiente pending document documento dades datos informacio informacion hola buenos buenas hello \
     gracies gracias thanks salutacions saludos assumpte asunto subject nom nombre name names cognom cognoms apellido \
     apellidos surname num numero ordre orde orden telefon telefono tel correu correo email adreca direccion codi \
     codigo resultat resultado result std dev highest lowest varianza variancia variance aptes aptos subgrup subgrupo \
     club academy college fundacio fundacion projecte proyecto project campionat campeonato concurs concurso \
     olimpiada proves pruebas viatge viaje trip menjador comedor biologia biology geologia geografia geography \
     historia history fisica physics quimica chemistry musica music plastica robotica informatica filosofia economia \
     literatura english science matematica algebra geometria dilluns dimarts dimecres dijous divendres lunes martes \
     miercoles jueves viernes monday tuesday wednesday thursday friday tarda tarde morning afternoon",
);

/// Words of notes that are names too.
pub(super) static NOTE_OR_NAME: Words = Words::new(
    "media page valencia angles mesa mitja centro mates sum min catala nino marks taula dev english monday tuesday \
     wednesday thursday friday",
);

/// What a platform says of someone who has yet to join.
pub(super) static GUEST: Words = Words::new("convidat convidada invitado invitada invited guest");

pub(super) static LEAVING: Words =
    Words::new("baixa baixes baja bajas trasllat traslado trasladado trasladada traslladat traslladada withdrawn");

/// What stands in a cell for lack of a value.
pub(super) static NOTHING: Words = Words::new(
    "no en te tiene sense sin cap ninguno ninguna none null nan na n a d nd s falta pendent pendiente pending unknown \
     desconegut desconocido consta disponible grup grupo grups grupos group groups correu correo email assignar asignar \
     assignat asignado x xx xxx",
);

pub(super) static MONTHS: Words = Words::new(
    "gen ene jan feb febr mar abr apr mai maig may jun juny jul ag ago aug set sep sept oct nov des dic dec gener febrer \
     marc abril juliol agost setembre octubre novembre desembre enero febrero marzo mayo junio julio agosto septiembre \
     noviembre diciembre january february march april june july august september october november december",
);
